// Does what a flasher and the bootloaders would: writes the image to the flash, maps and copies its segments.

#pragma once

#include "base.h"

enum { PARTITION_TABLE = 0x8000, PARTITION_TABLE_SIZE = 0x1000 };

// Also loads the ROM's stand-in and all symbols. Returns the app's entry point.
u32 load_image(void);
