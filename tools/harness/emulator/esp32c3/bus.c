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

enum { BLOCK_SIZE = 4096, UART_STATUS_AT = 0x1c, UART_UPDATE_AT = 0x80 };
enum {
  RTC_TIME = RTC + 0x10,
  RTC_MEMORY_SUM = SYSTEM + 0x48,
  PLL_STATUS = ANALOG_I2C + 0x40,
  CACHE_STATE = EXTMEM + 0xb0
};
enum { ADC_SAMPLE = ADC + 0x20, ADC_RESULT = ADC + 0x2c, ADC_RAISED = ADC + 0x44, ADC_PINS = 5 };
enum { USB_FIFO_STATUS = USB + 4, USB_HAS_ROOM = 2 };
enum { EFUSE_COMMAND = EFUSE + 0x1d4, EFUSE_BURN = 2, EFUSE_BLOCK_WORDS = 8 };

void update_events(void) {
  next_event = run_until;
  update_timers();
  update_spi();
  update_inputs();
  interrupts_changed = true;
}

u32 read_io(u32 address) {
  switch (address & -BLOCK_SIZE) {
    case GPIO: return read_gpio(address);
    case SYSTIMER: return read_systimer(address);
    case TIMG0:
    case TIMG1: return read_timer_group(address);
    case SPI2: return read_spi2(address);
  }
  switch (address) {
    case INT_SOURCES: return interrupt_sources();
    case INT_SOURCES + 4: return interrupt_sources() >> 32;
    case RTC_TIME: return now * (SLOW_CLOCK_HZ / 1000) / (MHZ * 1000);
    case UART1: return link_take();
    case UART1 + UART_STATUS_AT: return link_received - link_taken;
    case USB_FIFO_STATUS: return USB_HAS_ROOM;
    case ADC_RESULT: {
      u32 channel = REG(ADC_SAMPLE) >> 25 & 15;
      return channel < ADC_PINS ? adc_reading(channel) : 0;
    }
    // Whatever these were asked to do is done.
    case ADC_RAISED: return 3u << 30;
    case PLL_STATUS: return REG(address) | 1 << 24;
    case RTC_MEMORY_SUM: return REG(address) | 1u << 31;
    case CACHE_STATE: return 1;
    default: return REG(address);
  }
}

void write_io(u32 address, u32 value) {
  interrupts_changed = true;
  switch (address) {
    case UART0: return console_put(CONSOLE_UART, value);
    case USB: return console_put(CONSOLE_USB, value);
    case UART1: return link_send(value);
    case UART0 + UART_UPDATE_AT:
    case UART1 + UART_UPDATE_AT: value &= ~(1u << 31); break;
    case EFUSE_COMMAND:
      if (value & EFUSE_BURN) burn_efuses(value >> 2 & 15, &REG(EFUSE), NULL, EFUSE_BLOCK_WORDS);
      return;
  }
  if (address - MMU < 4 * PAGES) return set_page((address - MMU) / 4, value);
  switch (address & -BLOCK_SIZE) {
    case SPI1: return write_spi1(address, value);
    case GPIO:
    case IO_MUX: return write_gpio(address, value);
    case RTC: return write_rtc(address, value);
    case LEDC: return write_ledc(address, value);
    case SYSTIMER: return write_systimer(address, value);
    case TIMG0:
    case TIMG1: return write_timer_group(address, value);
    case SPI2: return write_spi2(address, value);
    case GDMA: return write_dma(address, value);
    default: REG(address) = value;
  }
}
