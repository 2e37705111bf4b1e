// The board and the run, as the command line gives them.

#pragma once

#include "base.h"

enum { NO_PIN = -1, MOST_BUTTONS = 16, MOST_NAMES = 4096 };

typedef struct {
  char name[16];
  int pin;
  // Whether the board has a pull-up of its own.
  int has_resistor;
  // For a step of a resistor ladder, what the ADC reads while it is pressed. 0 for a contact to ground.
  int ladder_reading;
} Button;

typedef struct {
  int width, height, column_offset, row_offset, spi_host;
  int sck, mosi, cs, dc, reset, piezo, backlight, link_tx, link_rx, battery;
  Button buttons[MOST_BUTTONS];
  int button_count;
} Board;

typedef struct {
  const char *names[MOST_NAMES];
  int count;
} Names;

typedef struct {
  const char *image, *rom, *flash;
  int seed, woken, battery_reading, adc_calibrated, loopback, miss_cycles, pipeline, quantum, profile, verbose;
  Names natives, in_ram, held;
} Settings;

extern Board board;
extern Settings settings;

// Each argument is NAME=VALUE.
void read_settings(char **arguments);
