#include "link.h"

#include "pads.h"
#include "report.h"
#include "settings.h"

u32 link_received, link_taken;
static u8 fifo[UART_FIFO_SIZE];

void link_send(u8 byte) {
  if (board.link_tx == NO_PIN || pad_of(board.link_tx).signal != SIGNAL_UART1) return;
  report("link", now, "\"byte\":%u", byte);
  if (settings.loopback) link_receive(byte);
}

void link_receive(u8 byte) {
  bool routed = board.link_rx != NO_PIN && pad_of(board.link_rx).input &&
                REG(GPIO_IN_SELECT + 4 * SIGNAL_UART1) == (u32)(THROUGH_MATRIX | board.link_rx);
  if (routed && link_received - link_taken < UART_FIFO_SIZE) fifo[link_received++ % UART_FIFO_SIZE] = byte;
}

u8 link_take(void) { return link_taken == link_received ? 0 : fifo[link_taken++ % UART_FIFO_SIZE]; }
