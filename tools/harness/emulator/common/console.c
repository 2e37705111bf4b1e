#include "console.h"

#include "report.h"

enum { LONGEST_LINE = 1000 };

static struct {
  char text[LONGEST_LINE];
  int length;
} lines[CONSOLES];

static void end_line(Console console) {
  report_text("console", "%.*s", lines[console].length, lines[console].text);
  lines[console].length = 0;
}

void console_put(Console console, u8 byte) {
  if (byte == '\r' || !byte) return;
  if (byte != '\n') lines[console].text[lines[console].length++] = byte;
  if (byte == '\n' || lines[console].length == LONGEST_LINE) end_line(console);
}

void flush_consoles(void) {
  for (Console console = 0; console < CONSOLES; console++)
    if (lines[console].length) end_line(console);
}

const char *format_for_guest(int index) {
  static char text[LONGEST_LINE];
  char *end = text, *limit = text + sizeof text - 1;
  for (const char *next = text_at(argument(index)); *next && end < limit;) {
    if (*next != '%') {
      *end++ = *next++;
      continue;
    }
    char format[16] = "%";
    int length = 1;
    // A long is 32 bits there, as an int is here.
    for (next++; *next && strchr("0123456789-.l#", *next); next++)
      if (*next != 'l' && length < 13) format[length++] = *next;
    char conversion = *next ? *next++ : '%';
    format[length] = strchr("scdiuxX", conversion) ? conversion : 'x';
    if (conversion == '%') strcpy(end, "%");
    else if (conversion == 's') snprintf(end, limit + 1 - end, format, text_at(argument(++index)));
    else snprintf(end, limit + 1 - end, format, argument(++index));
    end += strlen(end);
  }
  *end = 0;
  return text;
}
