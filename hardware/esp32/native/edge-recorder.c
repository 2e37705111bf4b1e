// Records every change of the buttons' pins, with its time, in a ring. The interrupt and all that it calls are
// in RAM, so a tap keeps its time even while flash is being written or erased.

#include "check.h"
#include "courier.h"
#include "driver/gpio.h"
#include "esp_attr.h"
#include "esp_rom_sys.h"
#include "freertos/FreeRTOS.h"
#include "hardware-timer.h"
#include "mc.xs.h"
#include "sdkconfig.h"

#if !CONFIG_GPIO_CTRL_FUNC_IN_IRAM
#error "The buttons' interrupt reads pins during flash writes: set CONFIG_GPIO_CTRL_FUNC_IN_IRAM."
#endif

#define MAX_PINS 8
// Holds 25 taps that each bounce 20 times on the way down and on the way up. A power of two.
#define RING_SIZE 1024
#define PULL_UP_SETTLE_MICROSECONDS 1000

static int pins[MAX_PINS];
static int pin_count;

// On a chip with two cores, the interrupt may run beside the JavaScript task.
static portMUX_TYPE lock = portMUX_INITIALIZER_UNLOCKED;
static uint8_t ring_closed[RING_SIZE];
static uint32_t ring_microseconds[RING_SIZE];
static uint32_t written, taken;
static int last_closed = -1;

static uint8_t taken_closed;
static uint32_t taken_microseconds;

static int IRAM_ATTR read_closed(void) {
  int closed = 0;
  for (int i = 0; i < pin_count; i++) {
    if (pins[i] >= 0 && !gpio_get_level(pins[i])) closed |= 1 << i;
  }
  return closed;
}

// Reads every pin, not just the one that changed: the ESP32 can miss an edge that comes while another pin's
// interrupt is being cleared (erratum GPIO-3.14).
static void IRAM_ATTR on_edge(void *unused) {
  int closed = read_closed();
  if (closed == last_closed) return;
  last_closed = closed;
  uint32_t microseconds = (uint32_t)hardware_timer_microseconds();

  portENTER_CRITICAL_ISR(&lock);
  // A full ring gives up its newest entry, so that the latest levels always arrive.
  if (written - taken == RING_SIZE) written--;
  ring_closed[written % RING_SIZE] = closed;
  ring_microseconds[written % RING_SIZE] = microseconds;
  written++;
  portEXIT_CRITICAL_ISR(&lock);

  if (courier_send_from_isr(SIGNAL_EDGE)) portYIELD_FROM_ISR();
}

static void configure_pin(xsMachine *the, int pin, bool pull_up, bool polled) {
  if (pin >= GPIO_NUM_MAX) xsRangeError("no GPIO %d", pin);
  gpio_config_t config = {
      .pin_bit_mask = 1ULL << pin,
      .mode = GPIO_MODE_INPUT,
      .pull_up_en = pull_up ? GPIO_PULLUP_ENABLE : GPIO_PULLUP_DISABLE,
      .intr_type = polled ? GPIO_INTR_DISABLE : GPIO_INTR_ANYEDGE,
  };
  CHECK(gpio_config(&config));
}

static int get_integer(xsMachine *the, xsSlot object, xsIdentifier name) {
  xsSlot value;
  xsmcGet(value, object, name);
  return xsmcToInteger(value);
}

void pocketmino_edges_open(xsMachine *the) {
  if (!hardware_timer_running()) xsUnknownError("no timer");
  xsmcVars(2);
  xsmcGet(xsVar(0), xsArg(0), xsID_onEdge);
  courier_listen(the, SIGNAL_EDGE, xsVar(0));

  int pull_ups = get_integer(the, xsArg(0), xsID_pullUps);
  int polled = get_integer(the, xsArg(0), xsID_polled);
  xsmcGet(xsVar(0), xsArg(0), xsID_pins);
  int count = get_integer(the, xsVar(0), xsID_length);
  if (count > MAX_PINS) xsRangeError("too many pins");

  CHECK(gpio_install_isr_service(ESP_INTR_FLAG_IRAM));
  for (int i = 0; i < count; i++) {
    xsmcGetIndex(xsVar(1), xsVar(0), i);
    pins[i] = xsmcToInteger(xsVar(1));
    if (pins[i] >= 0) configure_pin(the, pins[i], pull_ups & (1 << i), polled & (1 << i));
  }
  pin_count = count;

  // A pin still on its way up would read as a button held at power-on.
  esp_rom_delay_us(PULL_UP_SETTLE_MICROSECONDS);
  for (int i = 0; i < count; i++) {
    if (pins[i] >= 0 && !(polled & (1 << i))) CHECK(gpio_isr_handler_add(pins[i], on_edge, NULL));
  }
}

void pocketmino_edges_next(xsMachine *the) {
  int closed = -1;
  portENTER_CRITICAL(&lock);
  if (taken != written) {
    closed = taken_closed = ring_closed[taken % RING_SIZE];
    taken_microseconds = ring_microseconds[taken % RING_SIZE];
    taken++;
  }
  portEXIT_CRITICAL(&lock);
  xsmcSetInteger(xsResult, closed);
}

void pocketmino_edges_time(xsMachine *the) {
  // The ring keeps only the low half of the count. The rest follows from the entry's age.
  uint64_t now = hardware_timer_microseconds();
  uint32_t age = (uint32_t)now - taken_microseconds;
  xsmcSetInteger(xsResult, wrapped_milliseconds(now - age));
}

void pocketmino_edges_steady(xsMachine *the) {
  uint32_t span = xsmcToInteger(xsArg(0));
  // Waking JavaScript has usually taken most of this time already.
  uint32_t age = (uint32_t)hardware_timer_microseconds() - taken_microseconds;
  if (age <= span) esp_rom_delay_us(span - age + 1);

  uint8_t changed = 0;
  portENTER_CRITICAL(&lock);
  for (uint32_t i = taken; i != written && ring_microseconds[i % RING_SIZE] - taken_microseconds <= span; i++) {
    changed |= ring_closed[i % RING_SIZE] ^ taken_closed;
  }
  portEXIT_CRITICAL(&lock);
  xsmcSetInteger(xsResult, (uint8_t)~changed);
}

void pocketmino_edges_read(xsMachine *the) {
  xsmcSetInteger(xsResult, read_closed());
}

void pocketmino_edges_read_after(xsMachine *the) {
  esp_rom_delay_us(xsmcToInteger(xsArg(0)) + 1);
  xsmcSetInteger(xsResult, read_closed());
}
