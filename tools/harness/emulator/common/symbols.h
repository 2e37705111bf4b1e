// The names in the app's ELF file, and after them those in the ROM's stand-in.

#pragma once

#include "base.h"

typedef struct {
  const char *name;
  u32 address, size;
  bool is_function, in_app;
} Symbol;

extern Symbol *symbols;
extern int symbol_count;

#define EACH_SYMBOL(symbol) for (const Symbol *symbol = symbols; symbol < symbols + symbol_count; symbol++)

void add_symbol(Symbol symbol);
// A pattern that ends in `*` matches every name that starts so.
bool name_matches(const char *name, const char *pattern);
// Its address and size are 0 if there is none.
Symbol find_in_app(const char *pattern);
Symbol find_in_rom(const char *pattern);
const char *function_at(u32 address);
