// The end of a start that failed. A release build of the SDK has no console, so this opens the port that the board
// is flashed through, and repeats its message for a serial monitor that is opened later.

#include "driver/uart.h"
#include "esp_task_wdt.h"
#include "freertos/FreeRTOS.h"
#include "freertos/task.h"
#include "hal/uart_ll.h"
#include "mc.defines.h"
#include "soc/uart_pins.h"
#include "xsmc.h"
#if MODDEF_POCKETMINO_OWN_USB
#include "soc/usb_serial_jtag_reg.h"
#endif

#define BAUD 115200
#define REPEAT_MS 2000

static void rest(int ms) {
  vTaskDelay(pdMS_TO_TICKS(ms));
  esp_task_wdt_reset();
}

#if MODDEF_POCKETMINO_OWN_USB

static void open_port(void) {}

static bool has_room(void) {
  return REG_GET_BIT(USB_SERIAL_JTAG_EP1_CONF_REG, USB_SERIAL_JTAG_SERIAL_IN_EP_DATA_FREE);
}

static void send(uint8_t byte) {
  REG_WRITE(USB_SERIAL_JTAG_EP1_REG, byte);
  if (byte == '\n') REG_WRITE(USB_SERIAL_JTAG_EP1_CONF_REG, USB_SERIAL_JTAG_WR_DONE);
}

#else

static void open_port(void) {
  uart_config_t config = {.baud_rate = BAUD, .data_bits = UART_DATA_8_BITS, .stop_bits = UART_STOP_BITS_1};
  uart_param_config(UART_NUM_0, &config);
  uart_set_pin(UART_NUM_0, U0TXD_GPIO_NUM, UART_PIN_NO_CHANGE, UART_PIN_NO_CHANGE, UART_PIN_NO_CHANGE);
}

static bool has_room(void) {
  return uart_ll_get_txfifo_len(&UART0) > 0;
}

static void send(uint8_t byte) {
  uart_ll_write_txfifo(&UART0, &byte, 1);
}

#endif

static void put(char letter) {
  if (letter == '\n') put('\r');
  while (!has_room()) rest(1);
  send(letter);
}

void pocketmino_system_halt(xsMachine *the) {
  // No script runs again, so the string stays where it is.
  const char *message = xsmcToString(xsArg(0));
  open_port();
  for (;;) {
    for (const char *letter = message; *letter; letter++) put(*letter);
    put('\n');
    rest(REPEAT_MS);
  }
}
