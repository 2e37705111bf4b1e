// Everything that the emulator says: one JSON object a line, as replies.ts describes them.

#pragma once

#include <setjmp.h>

#include "machine.h"

#define FORMAT(index) __attribute__((format(printf, index, index + 1)))

// To the nearest cycle.
#define TIME "%.7f"

// An event is begun, given its members with printf and these helpers, and ended.
void begin_event(const char *kind, u64 at);
void print_text(const char *text);
void print_work(Work work);
void end_event(void);
static inline const char *json_boolean(bool value) { return value ? "true" : "false"; }

// An event whose members are all in one format.
FORMAT(3) void report(const char *kind, u64 at, const char *members, ...);
FORMAT(2) void report_text(const char *kind, const char *format, ...);

// Bad input ends the program.
FORMAT(1) _Noreturn void refuse(const char *format, ...);

// A chip that stops jumps here, and can still be asked about itself.
extern jmp_buf chip_stopped;
// Begins the last event, once all that is unfinished has been reported.
void begin_stop(const char *kind);
_Noreturn void end_stop(void);
FORMAT(1) _Noreturn void crash(const char *format, ...);
_Noreturn void fault(const char *what, u32 value);
