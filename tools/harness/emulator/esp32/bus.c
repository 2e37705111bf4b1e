#include "bus.h"

#include "console.h"
#include "efuse.h"
#include "gpio.h"
#include "inputs.h"
#include "interrupts.h"
#include "ledc.h"
#include "link.h"
#include "memory.h"
#include "spi.h"
#include "timers.h"

enum { BLOCK_SIZE = 4096, APP_CLOCK = DPORT + 0x30, APP_STACK_TOP = 0x3ffe7e30 };
enum {
  PRO_SOURCES = DPORT + 0xec,
  APP_SOURCES = DPORT + 0xf8,
  PRO_CACHE_STATE = DPORT + 0x3f0,
  APP_CACHE_STATE = DPORT + 0x418
};
enum { CACHE_IDLE = 1 << 7, RTC_TIME_UPDATE = RTC + 0xc, RTC_TIME_VALID = 1 << 30, RTC_TIME = RTC + 0x10 };
enum { ADC1_SAMPLE = SENS + 0x54, ADC_DONE = 1 << 16, ADC_CHANNELS_AT = 19 };
enum { UART_PENDING_AT = 8, UART_ENABLED_AT = 0xc, UART_STATUS_AT = 0x1c, UART_POINTERS_AT = 0x60, UART_SENT_ALL = 2 };
enum { EFUSE_COMMAND = EFUSE + 0x104, EFUSE_BURN = 2 };

void update_events(void) {
  next_event = run_until, slice_end = 0;
  update_timers();
  update_spi();
  update_inputs();
  for (int number = 0; number < CORES; number++) update_core(number);
}

// The transmitter is always empty.
u32 uart1_pending(void) { return REG(UART1 + UART_ENABLED_AT) & UART_SENT_ALL; }

static u32 read_adc(void) {
  u32 config = REG(ADC1_SAMPLE), channels = config >> ADC_CHANNELS_AT & 255;
  return (config & ~0xffff) | ADC_DONE | (channels ? adc_reading(adc_pin(__builtin_ctz(channels))) : 0);
}

static void burn(void) {
  static const struct {
    u32 staged_at, fuses_at, words;
  } BLOCKS[] = {{0x1c, 0, 7}, {0x98, 0x38, 8}, {0xb8, 0x58, 8}, {0xd8, 0x78, 8}};
  for (u32 i = 0; i < COUNT(BLOCKS); i++)
    burn_efuses(i, &REG(EFUSE + BLOCKS[i].staged_at), &REG(EFUSE + BLOCKS[i].fuses_at), BLOCKS[i].words);
}

u32 read_io(u32 address) {
  switch (address & -BLOCK_SIZE) {
    case GPIO: return read_gpio(address);
    case LEDC: return read_ledc(address);
    case TIMG0:
    case TIMG1: return read_timer_group(address);
  }
  switch (address) {
    case PRO_SOURCES:
    case PRO_SOURCES + 4: return interrupt_sources(0) >> 8 * (address - PRO_SOURCES);
    case APP_SOURCES:
    case APP_SOURCES + 4: return interrupt_sources(1) >> 8 * (address - APP_SOURCES);
    case PRO_CACHE_STATE:
    case APP_CACHE_STATE: return CACHE_IDLE;
    case RTC_TIME_UPDATE: return RTC_TIME_VALID;
    case RTC_TIME: return now * (SLOW_CLOCK_HZ / 1000) / (MHZ * 1000);
    case ADC1_SAMPLE: return read_adc();
    case UART1: return link_take();
    case UART1 + UART_PENDING_AT: return uart1_pending();
    case UART1 + UART_STATUS_AT: return link_received - link_taken;
    case UART1 + UART_POINTERS_AT: return link_taken % UART_FIFO_SIZE << 2 | link_received % UART_FIFO_SIZE << 13;
    default: return REG(address);
  }
}

static void write_register(u32 address, u32 value) {
  switch (address) {
    case UART0: return console_put(CONSOLE_UART, value);
    case UART1: return link_send(value);
    case PRO_CACHE:
    case APP_CACHE: switch_cache(address == APP_CACHE, value & CACHE_ENABLED); break;
    case APP_BOOT_ADDRESS:
      if (value && REG(APP_CLOCK) & 1 && !cores[1].started) start_core(cores + 1, value, APP_STACK_TOP);
      break;
    case EFUSE_COMMAND:
      if (value & EFUSE_BURN) burn();
      return;
  }
  if (address - MMU < CORES * MMU_SIZE) return set_page(address, value);
  switch (address & -BLOCK_SIZE) {
    case SPI1: return write_spi1(address, value);
    case GPIO:
    case IO_MUX: return write_gpio(address, value);
    case RTC: return write_rtc(address, value);
    case LEDC: return write_ledc(address, value);
    case TIMG0:
    case TIMG1: return write_timer_group(address, value);
    case SPI2:
    case SPI3: return write_spi(address, value);
    default: REG(address) = value;
  }
}

void write_io(u32 address, u32 value) {
  catch_up();
  write_register(address, value);
  update_events();
}
