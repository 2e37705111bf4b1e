// What the SDK does not expose: the reset reason, entropy, the free heap, the panel's clock and deep sleep.

#include "bootloader_random.h"
#include "check.h"
#include "driver/gpio.h"
#include "driver/rtc_io.h"
#include "esp_random.h"
#include "esp_rom_sys.h"
#include "esp_sleep.h"
#include "esp_system.h"
#include "esp_task_wdt.h"
#include "freertos/FreeRTOS.h"
#include "freertos/task.h"
#include "mc.defines.h"
#include "soc/soc_caps.h"

#define NOISE_SAMPLES 8
#define NOISE_SAMPLE_MICROSECONDS 20
// Odd, so that the seed takes every value before it repeats.
#define SEED_STEP 0x9E3779B9u
// Longer than any bounce.
#define RELEASED_MS 50

static uint32_t seed;

// With the radio off, the generator has true noise only while it borrows the ADC. So the seed is drawn once,
// before any driver has opened an analog pin.
static void gather_seed(void) {
  bootloader_random_enable();
  for (int i = 0; i < NOISE_SAMPLES; i++) {
    esp_rom_delay_us(NOISE_SAMPLE_MICROSECONDS);
    seed = seed * SEED_STEP + esp_random();
  }
  bootloader_random_disable();
}

// A pin held for deep sleep stays held after the wake.
static void release_held_pins(void) {
  gpio_deep_sleep_hold_dis();
  for (int pin = 0; pin < GPIO_NUM_MAX; pin++) {
    if (GPIO_IS_VALID_OUTPUT_GPIO(pin)) gpio_hold_dis(pin);
  }
}

void pocketmino_system_open(xsMachine *the) {
  gather_seed();
  release_held_pins();
}

void pocketmino_system_reset_reason(xsMachine *the) {
  xsmcSetInteger(xsResult, esp_reset_reason());
}

void pocketmino_system_random(xsMachine *the) {
  seed += SEED_STEP;
  xsmcSetInteger(xsResult, (int32_t)(seed ^ esp_random()));
}

void pocketmino_system_free_bytes(xsMachine *the) {
  xsmcSetInteger(xsResult, esp_get_free_heap_size());
}

void pocketmino_system_spi_hz(xsMachine *the) {
  xsmcSetInteger(xsResult, MODDEF_ILI9341_HZ);
}

static void hold_low(xsMachine *the, int pin) {
  CHECK(gpio_set_level(pin, 0));
  // This also takes the pin away from its PWM.
  CHECK(gpio_set_direction(pin, GPIO_MODE_OUTPUT));
  CHECK(gpio_hold_en(pin));
  gpio_deep_sleep_hold_en();
}

// The chip wakes on a level, so the press that asked for sleep would end it at once.
static void wait_for_release(int pin) {
  for (int high_ms = 0; high_ms < RELEASED_MS; high_ms = gpio_get_level(pin) ? high_ms + 1 : 0) {
    vTaskDelay(pdMS_TO_TICKS(1));
    esp_task_wdt_reset();
  }
}

static void wake_when_low(xsMachine *the, int pin) {
#if SOC_PM_SUPPORT_EXT0_WAKEUP
  CHECK(esp_sleep_enable_ext0_wakeup(pin, 0));
  // An input-only pin has no pull-up: there the board has a resistor.
  if (GPIO_IS_VALID_OUTPUT_GPIO(pin)) {
    CHECK(rtc_gpio_pulldown_dis(pin));
    CHECK(rtc_gpio_pullup_en(pin));
  }
#else
  // ESP-IDF keeps this pin's pull-up on by itself.
  CHECK(esp_sleep_enable_gpio_wakeup_on_hp_periph_powerdown(1ULL << pin, ESP_GPIO_WAKEUP_GPIO_LOW));
#endif
}

void pocketmino_system_deep_sleep(xsMachine *the) {
  int wake_pin = xsmcToInteger(xsArg(0));
  int hold_low_pin = xsmcToInteger(xsArg(1));
  if (!esp_sleep_is_valid_wakeup_gpio(wake_pin)) xsRangeError("GPIO %d cannot wake the chip", wake_pin);

  if (hold_low_pin >= 0) hold_low(the, hold_low_pin);
  wait_for_release(wake_pin);
  wake_when_low(the, wake_pin);
  esp_deep_sleep_start();
}
