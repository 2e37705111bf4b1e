// The running figures that replies.ts calls `Status`.

#pragma once

void print_status(void);
