// Starts the chip, and obeys a script on standard input. Each command is answered by its events and then a reply.

#include <math.h>
#include <strings.h>

#include "hooks.h"
#include "image.h"
#include "inputs.h"
#include "pads.h"
#include "panel.h"
#include "profile.h"
#include "report.h"
#include "settings.h"
#include "status.h"

enum { LONGEST_LINE = 1000, MOST_WORDS = 3, LATEST_MS = 1000000000 };

static u64 read_time(const char *word) {
  char *end;
  double time = strtod(word, &end);
  if (*end || !(time >= 0 && time <= LATEST_MS)) refuse("\"%s\" is not a time from 0 to %d ms.", word, LATEST_MS);
  return llround(time * CYCLES_PER_MS);
}

static int read_button(const char *word) {
  for (int i = 0; i < board.button_count; i++)
    if (!strcasecmp(word, board.buttons[i].name)) return i;
  refuse("The board has no button \"%s\".", word);
}

static void run(u64 until, bool ends_with_wake) {
  static bool stopped;
  if (stopped || until <= now) return;
  run_until = until, run_ends_with_wake = ends_with_wake;
  if (setjmp(chip_stopped)) stopped = true;
  else run_chip();
  report_sent();
}

static void run_to_time(char **words) { run(read_time(words[1]), false); }
static void run_wake(char **words) { run(read_time(words[1]), true); }

static void finish_window(char **words) {
  u64 latest = read_time(words[1]);
  run_ends_with_window = true;
  if (window_is_open()) run(latest, false);
  run_ends_with_window = false;
}

static void press(char **words) { schedule_edge(read_time(words[2]), read_button(words[1]), true); }
static void release(char **words) { schedule_edge(read_time(words[2]), read_button(words[1]), false); }

static void receive(char **words) {
  char *end;
  unsigned long byte = strtoul(words[1], &end, 10);
  if (*end || byte > 255) refuse("\"%s\" is not a byte from 0 to 255.", words[1]);
  schedule_byte(read_time(words[2]), byte);
}

static void need_profile(char **words) {
  if (!settings.profile) refuse("\"%s\" needs the setting profile.", words[0]);
}

static void keep(char **words) {
  need_profile(words);
  keep_tallies();
}

// In hexadecimal, each pixel's low byte first.
static void print_pixels(void) {
  static const char DIGITS[] = "0123456789abcdef";
  putchar('"');
  for (u8 *byte = (u8 *)pixels, *end = byte + 2 * board.width * board.height; byte < end; byte++)
    putchar_unlocked(DIGITS[*byte >> 4]), putchar_unlocked(DIGITS[*byte & 15]);
  putchar('"');
}

static const struct {
  const char *name, *usage;
  int word_count;
  void (*run)(char **words);
  void (*print_value)(void);
} COMMANDS[] = {
    {"until", "until MS", 2, run_to_time, NULL},
    {"wake", "wake LATEST_MS", 2, run_wake, NULL},
    {"window", "window LATEST_MS", 2, finish_window, NULL},
    {"press", "press BUTTON MS", 3, press, NULL},
    {"release", "release BUTTON MS", 3, release, NULL},
    {"receive", "receive BYTE MS", 3, receive, NULL},
    {"pixels", "pixels", 1, NULL, print_pixels},
    {"status", "status", 1, NULL, print_status},
    {"keep", "keep", 1, keep, NULL},
    {"profile", "profile", 1, need_profile, print_profile},
};

static void reply(void (*print_value)(void)) {
  begin_event("reply", now);
  if (print_value) printf(",\"value\":"), print_value();
  end_event();
  fflush(stdout);
}

static void obey(char *line) {
  static const char BOM[] = "\xef\xbb\xbf", SPACES[] = " \t\r\n";
  if (!strncmp(line, BOM, strlen(BOM))) line += strlen(BOM);
  char *words[MOST_WORDS + 1];
  int count = 0;
  for (char *word = strtok(line, SPACES); word && *word != '#' && count <= MOST_WORDS; word = strtok(NULL, SPACES))
    words[count++] = word;
  if (!count) return;
  for (u32 i = 0; i < COUNT(COMMANDS); i++) {
    if (strcasecmp(words[0], COMMANDS[i].name)) continue;
    if (count != COMMANDS[i].word_count) refuse("Write the command as \"%s\".", COMMANDS[i].usage);
    if (COMMANDS[i].run) COMMANDS[i].run(words);
    return reply(COMMANDS[i].print_value);
  }
  refuse("There is no command \"%s\".", words[0]);
}

int main(int count, char **arguments) {
  static char output[1 << 16];
  setvbuf(stdout, output, _IOFBF, sizeof output);
  read_settings(arguments + (count > 0));
  reset_chip();
  start_app(load_image());
  restore_holds();
  open_panel();
  open_profile();
  set_hooks();
  reply(NULL);
  for (char line[LONGEST_LINE + 2]; fgets(line, sizeof line, stdin); obey(line))
    if (strcspn(line, "\n") > LONGEST_LINE) refuse("A line may have at most %d characters.", LONGEST_LINE);
}
