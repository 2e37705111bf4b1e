#include "panel.h"

#include "pads.h"
#include "report.h"
#include "settings.h"

enum {
  SOFTWARE_RESET = 0x01,
  SLEEP_IN = 0x10,
  SLEEP_OUT = 0x11,
  DISPLAY_OFF = 0x28,
  DISPLAY_ON = 0x29,
  SET_COLUMNS = 0x2a,
  SET_ROWS = 0x2b,
  WRITE_MEMORY = 0x2c,
};
enum { FIRST_COLUMN, LAST_COLUMN, FIRST_ROW, LAST_ROW };

u16 *pixels;
u64 transfer_end, whole_picture_at = NEVER;
u32 panel_errors, spi_clock_cycles;
bool run_ends_with_window;

static bool *written, awake, switched_on;
static u32 unwritten_pixels, command, parameter_index, window[4], column, row;

static u8 transfer[LONGEST_TRANSFER];
static int pins_at_start;
static u32 drawing_wake;
static u64 unreported_end;

void open_panel(void) {
  unwritten_pixels = board.width * board.height;
  pixels = calloc(unwritten_pixels, sizeof *pixels);
  written = calloc(unwritten_pixels, sizeof *written);
}

bool panel_showing(void) { return awake && switched_on; }

bool window_is_open(void) { return command == WRITE_MEMORY && row <= window[LAST_ROW]; }

// ---- The panel

static void take_command(u8 byte) {
  command = byte, parameter_index = 0, column = window[FIRST_COLUMN], row = window[FIRST_ROW];
  if (command == SLEEP_OUT || command == SLEEP_IN || command == SOFTWARE_RESET) awake = command == SLEEP_OUT;
  if (command == DISPLAY_ON || command == DISPLAY_OFF || command == SOFTWARE_RESET) switched_on = command == DISPLAY_ON;
  if (command < SET_COLUMNS || command > WRITE_MEMORY) report("panel", now, "\"command\":%u", command);
}

static void take_pixel(u16 color) {
  u32 x = column - board.column_offset, y = row - board.row_offset, index = y * board.width + x;
  if (x < (u32)board.width && y < (u32)board.height && row <= window[LAST_ROW]) {
    pixels[index] = color;
    unwritten_pixels -= !written[index];
    written[index] = true;
  } else panel_errors++;
  if (++column > window[LAST_COLUMN]) column = window[FIRST_COLUMN], row++;
}

// Parameters and pixels are 16 bits, the high byte first.
static void take_data(u8 byte) {
  static u8 high;
  u32 index = parameter_index++;
  if (index % 2 == 0) high = byte;
  else if (command == WRITE_MEMORY) take_pixel(high << 8 | byte);
  else if (command == SET_COLUMNS && index < 4) window[FIRST_COLUMN + index / 2] = high << 8 | byte;
  else if (command == SET_ROWS && index < 4) window[FIRST_ROW + index / 2] = high << 8 | byte;
}

// ---- The wire

u8 *dma_memory(u32 address, u32 length) {
  if (address - DRAM > DRAM_SIZE - length || address % DMA_ALIGNMENT) fault("DMA cannot reach", address);
  return locate(address);
}

void gather_by_dma(u8 *bytes, u32 length, u32 descriptor) {
  if (length > LONGEST_TRANSFER) fault("SPI transfer too long:", length);
  for (u32 done = 0; done < length;) {
    const u8 *words = dma_memory(descriptor, 12);
    u32 part = sooner(read_bytes(words, 4) >> 12 & 4095, length - done);
    if (!part) fault("empty DMA descriptor at", descriptor);
    memcpy(bytes + done, dma_memory(read_bytes(words + 4, 4), part), part);
    done += part, descriptor = read_bytes(words + 8, 4);
  }
}

// A pin that the board leaves out is tied to the level that it needs.
static bool is_at(int pin, int level) { return pin == NO_PIN || output_level(pin) == level; }

static int control_pins(void) { return is_at(board.cs, 0) << 1 | is_at(board.dc, 1); }

void start_transfer(u32 clock_cycles, int sck_signal, int mosi_signal) {
  u32 length = gather_transfer(transfer);
  bool heard = pad_of(board.sck).signal == sck_signal && pad_of(board.mosi).signal == mosi_signal &&
               output_level(board.dc) >= 0 && is_at(board.cs, 0) && is_at(board.reset, 1);
  bool is_data = is_at(board.dc, 1);
  panel_errors += !heard;
  for (u32 i = 0; heard && i < length; i++) {
    if (is_data) take_data(transfer[i]);
    else take_command(transfer[i]);
  }
  total.spi_bytes += length;
  pins_at_start = control_pins();
  spi_clock_cycles = clock_cycles;
  unreported_end = transfer_end = now + 1 + 8ull * length * clock_cycles;
  if (!unwritten_pixels && panel_showing()) whole_picture_at = sooner(whole_picture_at, transfer_end);
  if (run_ends_with_window && !window_is_open()) end_run();
}

bool transfer_has_ended(void) {
  static u8 again[LONGEST_TRANSFER];
  if (!transfer_end) return false;
  if (now < transfer_end) return expect_event(transfer_end), false;
  if (memcmp(again, transfer, gather_transfer(again))) crash("a buffer changed while it was being sent to the panel");
  transfer_end = 0;
  return true;
}

void check_panel_pins(void) {
  if (!transfer_end || control_pins() == pins_at_start) return;
  panel_errors++;
  pins_at_start = control_pins();
}

void draw_for_wake(u32 wake) {
  if (wake != drawing_wake) report_sent();
  drawing_wake = wake;
}

void report_sent(void) {
  if (unreported_end) report("sent", unreported_end, "\"wake\":%u", drawing_wake);
  unreported_end = 0;
}
