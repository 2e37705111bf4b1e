// The core's state.

#pragma once

#include "decoder.h"
#include "machine.h"

extern u32 x[REGISTERS], pc;

// Runs instructions until `next_event`, or until one that may have changed the interrupts or reached the ROM.
void run_instructions(void);
// A CSR instruction, MRET or WFI, at `pc`. It moves `pc` on.
void execute_privileged(Instruction instruction);
void call_rom(void);
