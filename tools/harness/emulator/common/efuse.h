// eFuses can be burned only once, so every write is reported. None outlasts the run.

#pragma once

#include "base.h"

extern u32 efuse_writes;

// Reports the staged words that are not 0. `fuses` may be NULL if the block is not read back.
void burn_efuses(u32 block, const u32 *staged, u32 *fuses, u32 words);
