// UART1, which carries the link. A byte takes no time.

#pragma once

#include "base.h"

enum { UART_FIFO_SIZE = 128 };

// How many bytes have entered the receiver's FIFO, and left it.
extern u32 link_received, link_taken;

void link_send(u8 byte);
// It is lost if the FIFO is full or the pin is not routed.
void link_receive(u8 byte);
u8 link_take(void);
