// Single-precision floating point.

#pragma once

#include "base.h"

u32 execute_float(u32 op);
