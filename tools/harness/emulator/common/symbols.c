#include "symbols.h"

Symbol *symbols;
int symbol_count;

void add_symbol(Symbol symbol) {
  enum { GROWTH = 4096 };
  if (symbol_count % GROWTH == 0) symbols = realloc(symbols, (symbol_count + GROWTH) * sizeof *symbols);
  symbols[symbol_count++] = symbol;
}

bool name_matches(const char *name, const char *pattern) {
  while (*name && *name == *pattern) name++, pattern++;
  return *name == *pattern || *pattern == '*';
}

static Symbol find(const char *pattern, bool in_app) {
  EACH_SYMBOL(symbol)
    if (symbol->in_app == in_app && name_matches(symbol->name, pattern)) return *symbol;
  return (Symbol){0};
}

Symbol find_in_app(const char *pattern) { return find(pattern, true); }
Symbol find_in_rom(const char *pattern) { return find(pattern, false); }

const char *function_at(u32 address) {
  EACH_SYMBOL(symbol)
    if (symbol->is_function && address - symbol->address < symbol->size) return symbol->name;
  return "?";
}
