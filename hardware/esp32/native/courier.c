// The SDK's own way to post from an interrupt is in flash, so it cannot run while flash is being written, and
// it drops the message when the queue is full. So interrupts only notify this task, which posts for them.

#include "courier.h"

#include "esp_attr.h"
#include "freertos/FreeRTOS.h"
#include "freertos/task.h"
#include "xsHost.h"

// Above the JavaScript task's 4.
#define PRIORITY 5
#define STACK_BYTES 2048

typedef struct {
  xsMachine *machine;
  xsSlot callback;
  // Set by the courier, and cleared by the JavaScript task.
  volatile bool in_flight;
} Listener;

static Listener listeners[SIGNAL_COUNT];
static TaskHandle_t courier;

static void deliver(void *machine, void *refcon, uint8_t *message, uint16_t length) {
  Listener *listener = refcon;
  // Cleared first, so that whatever happens during the callback sends a new message.
  listener->in_flight = false;
  xsBeginHost((xsMachine *)machine);
  xsCallFunction0(listener->callback, xsUndefined);
  xsEndHost((xsMachine *)machine);
}

static void post(Listener *listener) {
  if (listener->in_flight) return;
  listener->in_flight = true;
  while (modMessagePostToMachine(listener->machine, NULL, 0, deliver, listener) != 0) vTaskDelay(1);
}

static void run(void *unused) {
  for (;;) {
    uint32_t signals = 0;
    xTaskNotifyWait(0, UINT32_MAX, &signals, portMAX_DELAY);
    for (Signal signal = 0; signal < SIGNAL_COUNT; signal++) {
      if (signals & (1 << signal)) post(&listeners[signal]);
    }
  }
}

void courier_listen(xsMachine *the, Signal signal, xsSlot callback) {
  Listener *listener = &listeners[signal];
  if (listener->machine) xsUnknownError("in use");
  if (!courier && xTaskCreate(run, "courier", STACK_BYTES, NULL, PRIORITY, &courier) != pdPASS) {
    xsUnknownError("no memory");
  }
  listener->machine = the;
  listener->callback = callback;
  xsRemember(listener->callback);
}

bool IRAM_ATTR courier_send_from_isr(Signal signal) {
  BaseType_t woken = pdFALSE;
  xTaskNotifyFromISR(courier, 1 << signal, eSetBits, &woken);
  return woken == pdTRUE;
}
