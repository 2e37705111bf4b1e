// Types and small helpers that every file uses.

#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef uint8_t u8;
typedef uint16_t u16;
typedef uint32_t u32;
typedef unsigned long long u64;
typedef int8_t s8;
typedef int16_t s16;
typedef int32_t s32;
typedef long long s64;

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define NEVER (~0ull)

// For the few functions that every instruction passes through, and for those that must be kept out of their way.
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define OUT_OF_LINE __attribute__((noinline))
#define LIKELY(test) __builtin_expect(!!(test), 1)
#define UNLIKELY(test) __builtin_expect(!!(test), 0)

// A field of the instruction `op`, and a field's sign extended.
#define BITS(high, low) (op >> (low) & ((1u << ((high) - (low) + 1)) - 1))
#define EXTEND(value, width) ((s32)((u32)(value) << (32 - (width))) >> (32 - (width)))

static inline u64 later(u64 a, u64 b) { return a > b ? a : b; }
static inline u64 sooner(u64 a, u64 b) { return a < b ? a : b; }

// The host is little-endian, like the chips.
ALWAYS_INLINE u32 read_bytes(const void *bytes, int size) {
  u32 value = 0;
  memcpy(&value, bytes, size);
  return value;
}

static inline u32 next_random(u32 *state) {
  *state ^= *state << 13;
  *state ^= *state >> 17;
  return *state ^= *state << 5;
}
