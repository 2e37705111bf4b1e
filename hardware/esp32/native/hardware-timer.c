// The game's clock and its alarm: one gptimer that counts microseconds and is never stopped or reloaded, so
// deadlines cannot drift.

#include "hardware-timer.h"

#include "check.h"
#include "courier.h"
#include "driver/gptimer.h"
#include "esp_attr.h"
#include "sdkconfig.h"

#if !CONFIG_GPTIMER_CTRL_FUNC_IN_IRAM
#error "The buttons' interrupt reads this timer during flash writes: set CONFIG_GPTIMER_CTRL_FUNC_IN_IRAM."
#endif

static gptimer_handle_t timer;

bool hardware_timer_running(void) {
  return timer != NULL;
}

uint64_t IRAM_ATTR hardware_timer_microseconds(void) {
  uint64_t count;
  gptimer_get_raw_count(timer, &count);
  return count;
}

static bool IRAM_ATTR on_alarm(gptimer_handle_t source, const gptimer_alarm_event_data_t *event, void *unused) {
  return courier_send_from_isr(SIGNAL_ALARM);
}

void pocketmino_timer_open(xsMachine *the) {
  gptimer_config_t config = {
      .clk_src = GPTIMER_CLK_SRC_DEFAULT,
      .direction = GPTIMER_COUNT_UP,
      .resolution_hz = 1000000,
  };
  gptimer_event_callbacks_t callbacks = {.on_alarm = on_alarm};

  courier_listen(the, SIGNAL_ALARM, xsArg(0));
  CHECK(gptimer_new_timer(&config, &timer));
  CHECK(gptimer_register_event_callbacks(timer, &callbacks, NULL));
  CHECK(gptimer_enable(timer));
  CHECK(gptimer_start(timer));
}

void pocketmino_timer_now(xsMachine *the) {
  xsmcSetInteger(xsResult, wrapped_milliseconds(hardware_timer_microseconds()));
}

void pocketmino_timer_microseconds(xsMachine *the) {
  xsmcSetInteger(xsResult, (int32_t)hardware_timer_microseconds());
}

void pocketmino_timer_wake_at(xsMachine *the) {
  uint64_t now = hardware_timer_microseconds() / 1000;
  int32_t wait = (int32_t)((uint32_t)xsmcToInteger(xsArg(0)) - (uint32_t)now);
  // The hardware raises an alarm at once if the count has already passed it.
  gptimer_alarm_config_t alarm = {.alarm_count = (now + (wait > 0 ? wait : 0)) * 1000};
  CHECK(gptimer_set_alarm_action(timer, &alarm));
}

void pocketmino_timer_cancel(xsMachine *the) {
  CHECK(gptimer_set_alarm_action(timer, NULL));
}
