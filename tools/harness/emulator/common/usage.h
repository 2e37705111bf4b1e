// How much of the heaps and of each task's stack the firmware has used.

#pragma once

// To be called as ESP-IDF registers a heap.
void note_heap(void);
// To be called at each interrupt, since every task meets one sooner or later.
void note_task(int core_number);
// As members of the status.
void print_usage(void);
