// A square wave for the piezo. The SDK's PWM cannot change pitch without making new objects.

#include "check.h"
#include "driver/gpio.h"
#include "driver/ledc.h"
#include "esp_rom_gpio.h"
#include "soc/gpio_sig_map.h"

// The SDK's PWM, which dims the backlight, takes channels from 4 up and timers from 3 down.
#define MODE LEDC_LOW_SPEED_MODE
#define TIMER LEDC_TIMER_0
#define CHANNEL LEDC_CHANNEL_0
#define WAVE_SIGNAL LEDC_LS_SIG_OUT0_IDX

#define FULL_DUTY 1024
#define MIN_HZ 100
#define MAX_HZ 10000

static int pin = -1;
static int current_duty;

// The wave runs all the time, and silence is the pin switched to its own low level. Stopping and starting the
// channel would take a change of duty for each note, and on the ESP32 each of those waits, with interrupts
// off, until the one before has had a whole period to take effect.
static void connect_pin(uint32_t signal) {
  esp_rom_gpio_connect_out_signal(pin, signal, false, false);
}

void pocketmino_tone_open(xsMachine *the) {
  if (pin >= 0) xsUnknownError("in use");
  ledc_timer_config_t timer = {
      .speed_mode = MODE,
      .timer_num = TIMER,
      .duty_resolution = LEDC_TIMER_10_BIT,
      .freq_hz = MAX_HZ,
      // The automatic choice could settle on a clock too slow for the high notes.
      .clk_cfg = LEDC_USE_APB_CLK,
  };
  ledc_channel_config_t channel = {
      .gpio_num = xsmcToInteger(xsArg(0)),
      .speed_mode = MODE,
      .channel = CHANNEL,
      .timer_sel = TIMER,
  };
  CHECK(ledc_timer_config(&timer));
  CHECK(ledc_channel_config(&channel));
  pin = channel.gpio_num;
  CHECK(gpio_set_level(pin, 0));
  connect_pin(SIG_GPIO_OUT_IDX);
}

void pocketmino_tone_play(xsMachine *the) {
  int hz = xsmcToInteger(xsArg(0));
  int duty = xsmcToInteger(xsArg(1));
  if (hz < MIN_HZ || hz > MAX_HZ) xsRangeError("invalid hz");
  if (duty < 0 || duty >= FULL_DUTY) xsRangeError("invalid duty");

  CHECK(ledc_set_freq(MODE, TIMER, hz));
  if (duty != current_duty) {
    CHECK(ledc_set_duty(MODE, CHANNEL, duty));
    CHECK(ledc_update_duty(MODE, CHANNEL));
    current_duty = duty;
  }
  connect_pin(WAVE_SIGNAL);
}

void pocketmino_tone_stop(xsMachine *the) {
  connect_pin(SIG_GPIO_OUT_IDX);
}
