#include "profile.h"

#include "report.h"
#include "settings.h"
#include "symbols.h"

typedef struct {
  u64 instructions, misses_caused, misses_here;
} Tally;

bool inspecting, *bypasses_cache;

// Row 0 is for the places that no symbol covers.
static const Symbol **row_symbols;
static u32 *row_of_place, row_count;
static Tally *recent, *kept;

// Its places are those from `place_of(address)` up to this one.
static u32 end_place(const Symbol *symbol) {
  u32 first = place_of(symbol->address), last = place_of(symbol->address + symbol->size - 1);
  return symbol->size && first != NO_PLACE && last != NO_PLACE ? last + 1 : 0;
}

static void assign_rows(void) {
  static const Symbol UNNAMED = {.name = "(unnamed)"};
  row_of_place = calloc(NO_PLACE + 1, sizeof *row_of_place);
  row_symbols = calloc(symbol_count + 1, sizeof *row_symbols);
  row_symbols[row_count++] = &UNNAMED;
  EACH_SYMBOL(symbol) {
    if (!end_place(symbol)) continue;
    for (u32 place = place_of(symbol->address); place < end_place(symbol); place++)
      if (!row_of_place[place]) row_of_place[place] = row_count;
    row_symbols[row_count++] = symbol;
  }
  recent = calloc(row_count, sizeof *recent), kept = calloc(row_count, sizeof *kept);
}

static void pretend_in_ram(const char *pattern) {
  if (!bypasses_cache) bypasses_cache = calloc(NO_PLACE + 1, sizeof *bypasses_cache);
  if (!find_in_app(pattern).name) refuse("The image has no symbol %s.", pattern);
  EACH_SYMBOL(symbol) {
    if (!symbol->in_app || !name_matches(symbol->name, pattern)) continue;
    for (u32 place = place_of(symbol->address); place < end_place(symbol); place++) bypasses_cache[place] = true;
  }
}

void open_profile(void) {
  if (settings.profile) assign_rows();
  for (int i = 0; i < settings.in_ram.count; i++) pretend_in_ram(settings.in_ram.names[i]);
  inspecting = settings.profile || settings.pipeline || bypasses_cache;
}

void count_instruction(u32 place) {
  if (recent) recent[row_of_place[place]].instructions++;
}

void count_miss(u32 address) {
  total.misses++;
  if (!recent) return;
  recent[row_of_place[place_of(program_counter())]].misses_caused++;
  recent[row_of_place[place_of(address)]].misses_here++;
}

void restart_tallies(void) {
  if (recent) memset(recent, 0, row_count * sizeof *recent);
}

void keep_tallies(void) {
  for (u32 row = 0; row < row_count; row++) {
    kept[row].instructions += recent[row].instructions;
    kept[row].misses_caused += recent[row].misses_caused;
    kept[row].misses_here += recent[row].misses_here;
  }
  restart_tallies();
}

void print_profile(void) {
  putchar('[');
  for (u32 row = 0, listed = 0; row < row_count; row++) {
    Tally tally = kept[row];
    if (!tally.instructions && !tally.misses_here) continue;
    printf("%s{\"name\":", listed++ ? "," : "");
    print_text(row_symbols[row]->name);
    printf(",\"address\":%u,\"size\":%u,\"ms\":" TIME
           ",\"instructions\":%llu,\"missesCaused\":%llu,\"missesHere\":%llu}",
           row_symbols[row]->address, row_symbols[row]->size,
           ms(tally.instructions + tally.misses_caused * settings.miss_cycles), tally.instructions, tally.misses_caused,
           tally.misses_here);
    kept[row] = (Tally){0};
  }
  putchar(']');
}
