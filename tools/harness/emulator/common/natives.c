#include "natives.h"

#include <math.h>

#include "hooks.h"
#include "report.h"

// XS's machine and slots on a 32-bit chip. A slot's head is its kind, flags and ID, from the low byte up.
// A frame's ID is its count of arguments, which lie below it, and its result lies above.
enum { MACHINE_FRAME_AT = 8, SLOT_SIZE = 16, SLOT_HEAD_AT = 4, SLOT_VALUE_AT = 8 };
enum { KIND_BOOLEAN = 2, KIND_INTEGER = 3, KIND_NUMBER = 4 };
enum { MOST_ARGUMENTS = 12, LONGEST_VALUE = 32 };

static const Symbol **functions;
static int function_count;

static const Symbol *called;
static Call call;
static u32 frame;
static u64 bytecodes;
static char arguments[MOST_ARGUMENTS * LONGEST_VALUE];

void add_native(const Symbol *function) {
  functions = realloc(functions, (function_count + 1) * sizeof *functions);
  functions[function_count++] = function;
}

// Returns the end of the text.
static char *format_slot(char *text, u32 slot) {
  u32 kind = word_at(slot + SLOT_HEAD_AT) & 255;
  u32 words[] = {word_at(slot + SLOT_VALUE_AT), word_at(slot + SLOT_VALUE_AT + 4)};
  double number;
  memcpy(&number, words, sizeof number);
  if (kind == KIND_INTEGER) return text + sprintf(text, "%d", (s32)words[0]);
  if (kind == KIND_NUMBER && isfinite(number)) return text + sprintf(text, "%.17g", number);
  return stpcpy(text, kind == KIND_BOOLEAN ? json_boolean(words[0]) : "null");
}

static void end_native(const char *result) {
  report("native", CORE_CYCLE, "\"name\":\"%s\",\"start\":" TIME ",\"bytecodes\":%llu,\"args\":[%s],\"result\":%s",
         called->name, ms(call.start), bytecodes, arguments, result);
  called = NULL;
}

void begin_native(void) {
  abandon_native();
  for (int i = 0; !called; i++)
    if (functions[i]->address == program_counter()) called = functions[i];
  call = follow_call();
  frame = word_at(argument(0) + MACHINE_FRAME_AT);
  bytecodes = total.bytecodes - before_wake.bytecodes;
  char *end = arguments;
  for (u32 i = 0; i < sooner(word_at(frame + SLOT_HEAD_AT) >> 16, MOST_ARGUMENTS); i++) {
    if (i) *end++ = ',';
    end = format_slot(end, frame - SLOT_SIZE * (i + 1));
  }
  *end = 0;
}

void end_native_if_returning(void) {
  if (!called || !is_returning(call)) return;
  char result[LONGEST_VALUE];
  format_slot(result, frame + SLOT_SIZE);
  end_native(result);
}

void abandon_native(void) {
  if (called) end_native("null");
}
