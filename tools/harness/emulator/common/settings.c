#include "settings.h"

#include "machine.h"
#include "report.h"

Board board = {.cs = NO_PIN,
               .reset = NO_PIN,
               .piezo = NO_PIN,
               .backlight = NO_PIN,
               .link_tx = NO_PIN,
               .link_rx = NO_PIN,
               .battery = NO_PIN};
// The battery's reading is about 3.9 V through a divider of two.
Settings settings = {
    .seed = 1, .battery_reading = 2240, .adc_calibrated = 1, .miss_cycles = MISS_CYCLES, .quantum = 16};

enum { LAST_PIN = PINS - 1, FULL_SCALE = 4095, LONGEST_SIDE = 1024 };

static const struct {
  const char *name;
  int *value;
  s64 least, most;
} NUMBERS[] = {
    {"width", &board.width, 1, LONGEST_SIDE},
    {"height", &board.height, 1, LONGEST_SIDE},
    {"columnOffset", &board.column_offset, 0, LONGEST_SIDE},
    {"rowOffset", &board.row_offset, 0, LONGEST_SIDE},
    {"spiHost", &board.spi_host, 2, LAST_SPI_HOST},
    {"sck", &board.sck, 0, LAST_PIN},
    {"mosi", &board.mosi, 0, LAST_PIN},
    {"cs", &board.cs, 0, LAST_PIN},
    {"dc", &board.dc, 0, LAST_PIN},
    {"reset", &board.reset, 0, LAST_PIN},
    {"piezo", &board.piezo, 0, LAST_PIN},
    {"backlight", &board.backlight, 0, LAST_PIN},
    {"linkTx", &board.link_tx, 0, LAST_PIN},
    {"linkRx", &board.link_rx, 0, LAST_PIN},
    {"battery", &board.battery, 0, LAST_PIN},
    {"seed", &settings.seed, 0, UINT32_MAX},
    {"woken", &settings.woken, 0, 1},
    {"batteryReading", &settings.battery_reading, 0, FULL_SCALE},
    {"adcCalibrated", &settings.adc_calibrated, 0, 1},
    {"loopback", &settings.loopback, 0, 1},
    {"missCycles", &settings.miss_cycles, 0, 100000},
    {"pipeline", &settings.pipeline, 0, 1},
    {"quantum", &settings.quantum, 1, 100000},
    {"profile", &settings.profile, 0, 1},
    {"verbose", &settings.verbose, 0, 1},
};

static void add_name(Names *list, const char *name) {
  if (list->count == MOST_NAMES) refuse("A setting may be given at most %d times.", MOST_NAMES);
  list->names[list->count++] = name;
}

static void add_button(const char *text, bool on_ladder) {
  if (board.button_count == MOST_BUTTONS) refuse("A board may have at most %d buttons.", MOST_BUTTONS);
  Button *button = board.buttons + board.button_count++;
  int *last = on_ladder ? &button->ladder_reading : &button->has_resistor;
  if (sscanf(text, "%15[^,],%d,%d", button->name, &button->pin, last) != 3 || (u32)button->pin > LAST_PIN)
    refuse("The button \"%s\" must be a name, a pin from 0 to %d, and a number.", text, LAST_PIN);
}

static void set_number(const char *name, const char *text) {
  for (u32 i = 0; i < COUNT(NUMBERS); i++) {
    if (strcmp(name, NUMBERS[i].name)) continue;
    char *end;
    s64 value = strtoll(text, &end, 10);
    if (end == text || *end || value < NUMBERS[i].least || value > NUMBERS[i].most)
      refuse("%s is \"%s\", but must be a whole number from %lld to %lld.", name, text, NUMBERS[i].least,
             NUMBERS[i].most);
    *NUMBERS[i].value = value;
    return;
  }
  refuse("There is no setting \"%s\".", name);
}

static void set(const char *name, const char *value) {
  if (!strcmp(name, "image")) settings.image = value;
  else if (!strcmp(name, "rom")) settings.rom = value;
  else if (!strcmp(name, "flash")) settings.flash = value;
  else if (!strcmp(name, "native")) add_name(&settings.natives, value);
  else if (!strcmp(name, "inRam")) add_name(&settings.in_ram, value);
  else if (!strcmp(name, "held")) add_name(&settings.held, value);
  else if (!strcmp(name, "button")) add_button(value, false);
  else if (!strcmp(name, "ladder")) add_button(value, true);
  else set_number(name, value);
}

void read_settings(char **arguments) {
  for (; *arguments; arguments++) {
    char *sign = strchr(*arguments, '=');
    if (!sign) refuse("The argument \"%s\" must be NAME=VALUE.", *arguments);
    *sign = 0;
    set(*arguments, sign + 1);
  }
  if (!settings.image || !settings.rom || !board.width || !board.height || !board.spi_host)
    refuse("The settings image, rom, width, height and spiHost are needed.");
}
