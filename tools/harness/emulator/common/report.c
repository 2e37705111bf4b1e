#include "report.h"

#include <stdarg.h>

#include "console.h"
#include "natives.h"
#include "panel.h"
#include "symbols.h"

enum { LONGEST_TEXT = 2000, MOST_CALLERS = 16 };

jmp_buf chip_stopped;

// Declares `text`, and formats the function's variable arguments into it.
#define FORMAT_TEXT(format)                     \
  char text[LONGEST_TEXT];                      \
  va_list values;                               \
  va_start(values, format);                     \
  vsnprintf(text, sizeof text, format, values); \
  va_end(values)

void begin_event(const char *kind, u64 at) { printf("{\"kind\":\"%s\",\"at\":" TIME, kind, ms(at)); }

void end_event(void) { puts("}"); }

// Bytes past ASCII go out as they are, and the reader takes them as UTF-8.
void print_text(const char *text) {
  putchar('"');
  for (const u8 *byte = (const u8 *)text; *byte; byte++) {
    if (*byte < ' ' || *byte == '"' || *byte == '\\') printf("\\u%04x", *byte);
    else putchar(*byte);
  }
  putchar('"');
}

void print_work(Work work) {
  printf(
      "{\"instructions\":%llu,\"misses\":%llu,\"bytecodes\":%llu,\"windows\":%llu,\"pocoCalls\":%llu,"
      "\"spiBytes\":%llu}",
      work.instructions, work.misses, work.bytecodes, work.windows, work.poco_calls, work.spi_bytes);
}

static void print_text_member(const char *text) {
  printf(",\"text\":");
  print_text(text);
}

void report(const char *kind, u64 at, const char *members, ...) {
  FORMAT_TEXT(members);
  begin_event(kind, at);
  printf(",%s", text);
  end_event();
}

void report_text(const char *kind, const char *format, ...) {
  FORMAT_TEXT(format);
  begin_event(kind, CORE_CYCLE);
  print_text_member(text);
  end_event();
}

void refuse(const char *format, ...) {
  FORMAT_TEXT(format);
  report_text("error", "%s", text);
  exit(2);
}

void begin_stop(const char *kind) {
  now = later(now, CORE_CYCLE);
  abandon_native();
  flush_consoles();
  report_sent();
  begin_event(kind, now);
}

void end_stop(void) {
  end_event();
  longjmp(chip_stopped, 1);
}

void crash(const char *format, ...) {
  FORMAT_TEXT(format);
  begin_stop("crash");
  print_text_member(text);
  printf(",\"stack\":[");
  print_text(function_at(program_counter()));
  u32 callers[MOST_CALLERS];
  for (int i = 0, count = list_callers(callers, MOST_CALLERS); i < count; i++) {
    putchar(',');
    print_text(function_at(callers[i]));
  }
  putchar(']');
  end_stop();
}

void fault(const char *what, u32 value) { crash("%s 0x%08x (pc 0x%08x)", what, value, program_counter()); }
