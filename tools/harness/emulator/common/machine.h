// What the shared files know of a chip. Each chip's folder has its constants in chip.h, and defines these functions.

#pragma once

#include "base.h"
#include "chip.h"

// ---- Time, in cycles

#define CYCLES_PER_MS (MHZ * 1000.0)
// A clock of the peripheral bus, or of the flash chip.
enum { APB_CYCLES = MHZ / 80, CRYSTAL_HZ = 40000000 };

// `now` is the peripherals' time. The running core's is CORE_CYCLE.
extern u64 now, next_event, run_until;

static inline double ms(u64 cycles) { return cycles / CYCLES_PER_MS; }
static inline void expect_event(u64 at) { next_event = sooner(at, next_event); }

typedef struct {
  u64 instructions, misses, bytecodes, windows, poco_calls, spi_bytes;
} Work;

extern Work total;
extern u64 unaligned_accesses;

// ---- Starting and running

// Registers and memory as a reset and the bootloaders leave them.
void reset_chip(void);
// Maps the 64 KB page of addresses that holds `address`. False if the address is not in a window on the flash.
bool map_flash(u32 address, u32 flash_page);
void start_app(u32 entry);
// Runs until `run_until`.
void run_chip(void);
// Brings `run_until` forward to the end of this instruction.
void end_run(void);
u64 idle_cycles(int core_number);

// ---- Memory

// A peripheral register that no file models just holds its value here.
extern u32 io[IO_SIZE / 4];
#define REG(address) io[((address) - IO_START) >> 2]

// Where the host keeps this address, or NULL. It takes no time.
u8 *locate(u32 address);
u32 load(u32 address, int size);
// To be called when the instruction at this place changes, or gains a hook.
void forget_instruction(u32 place);

// These forgive a bad pointer, since they read for reports.
const char *text_at(u32 address);
u32 word_at(u32 address);
// Stops the chip unless the whole range is memory.
u8 *range_at(u32 address, u32 length);

// ---- The function that the running core is about to enter

u32 program_counter(void);
u32 stack_pointer(void);
u32 argument(int index);
u32 return_address(void);
void return_to_caller(u32 result);
// Addresses in the functions that led to the current one. Returns how many.
int list_callers(u32 *addresses, int most);
