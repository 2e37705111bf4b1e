#include "usage.h"

#include "report.h"
#include "symbols.h"

// Offsets in ESP-IDF's heap and in FreeRTOS's task.
enum { HEAP_FREE_AT = 4, HEAP_LEAST_FREE_AT = 8, TASK_STACK_AT = 48, TASK_NAME_AT = 52, TASK_NAME_SIZE = 16 };
enum { LONGEST_STACK = 0x10000 };
#define UNUSED_STACK 0xa5a5a5a5

static u32 heaps[16], heap_count, tasks[32], task_count;

void note_heap(void) {
  // A heap on the instruction bus cannot hold bytes, so malloc does not use it.
  if (argument(0) >> 28 != ROM >> 28 && heap_count < COUNT(heaps)) heaps[heap_count++] = argument(0);
}

void note_task(int core_number) {
  static u32 current_tasks = ~0u;
  if (current_tasks == ~0u) current_tasks = find_in_app("pxCurrentTCBs").address;
  u32 task = word_at(current_tasks + 4 * core_number);
  for (u32 i = 0; i < task_count; i++)
    if (tasks[i] == task) return;
  if (task && task_count < COUNT(tasks)) tasks[task_count++] = task;
}

void print_usage(void) {
  u32 free_now = 0, free_least = 0;
  for (u32 i = 0; i < heap_count; i++)
    free_now += word_at(heaps[i] + HEAP_FREE_AT), free_least += word_at(heaps[i] + HEAP_LEAST_FREE_AT);
  printf("\"freeHeap\":%u,\"leastFreeHeap\":%u,\"stacks\":[", free_now, free_least);
  for (u32 i = 0, listed = 0; i < task_count; i++) {
    u32 start = word_at(tasks[i] + TASK_STACK_AT), end = word_at(tasks[i] + TASK_STACK_END_AT), lowest = start;
    // A task that has ended has given its memory back.
    if (end - start > LONGEST_STACK || word_at(start) != UNUSED_STACK) continue;
    while (word_at(lowest) == UNUSED_STACK) lowest += 4;
    char name[TASK_NAME_SIZE + 1] = "";
    printf("%s{\"task\":", listed++ ? "," : "");
    print_text(strncpy(name, text_at(tasks[i] + TASK_NAME_AT), TASK_NAME_SIZE));
    printf(",\"used\":%u,\"size\":%u}", end - lowest, end - start);
  }
  putchar(']');
}
