#include "status.h"

#include "efuse.h"
#include "flash.h"
#include "panel.h"
#include "report.h"
#include "settings.h"
#include "usage.h"
#include "watchdog.h"
#include "waves.h"

static void print_instant(const char *name, u64 at) {
  if (at == NEVER) printf(",\"%s\":null", name);
  else printf(",\"%s\":" TIME, name, ms(at));
}

void print_status(void) {
  putchar('{');
  print_usage();
  printf(",\"total\":");
  print_work(total);
  printf(",\"backlight\":%.4f", board.backlight == NO_PIN ? 1 : backlight.duty);
  print_instant("backlightLitAt", backlight_lit_at);
  print_instant("wholePictureAt", whole_picture_at);
  printf(",\"panelShowing\":%s,\"sending\":%s", json_boolean(panel_showing()), json_boolean(transfer_end));
  printf(",\"panelErrors\":%u,\"spiHz\":%u", panel_errors, spi_clock_cycles ? MHZ * 1000000 / spi_clock_cycles : 0);
  printf(",\"efuseWrites\":%u,\"flashPrograms\":%u,\"flashErases\":%u", efuse_writes, flash_programs, flash_erases);
  printf(",\"longestCacheOffMs\":" TIME, ms(longest_cache_off));
  printf(",\"longestUnfedMs\":[" TIME "," TIME "],\"idleMs\":[", ms(longest_unfed[0]), ms(longest_unfed[1]));
  for (int number = 0; number < CORES; number++) printf("%s" TIME, number ? "," : "", ms(idle_cycles(number)));
  printf("],\"unalignedAccesses\":%llu}", unaligned_accesses);
}
