// Runs a board's linked JavaScript from a tape, in a heap that may not grow, and prints its figures as JSON.

#include <stdio.h>
#include <string.h>

#include "heap.h"
#include "panel.h"
#include "tape.h"
// This needs xsmc.h first.
#include "mc.xs.h"

#define MAIN_MODULE "hardware/esp32/main"

static xsMachine *machine;
static xsSlot on_alarm, on_edge;

static long play_wakes, stack_peak, shared_peak;
static Footprint live;

static void raise_to(long *peak, long value) {
  if (value > *peak) *peak = value;
}

void fxAbort(xsMachine *the, int status) {
  const char *reason = status == xsUnhandledExceptionExit ? xsmcToString(xsException) : "";
  Usage usage = heap_usage(the);
  tape_fail("XS stopped with %ld slots and %ld bytes of chunks in use: %s %s", usage.slots, usage.chunk_bytes,
            fxAbortString(status), reason);
}

void pocketmino_system_open(xsMachine *the) {}

void pocketmino_timer_open(xsMachine *the) {
  on_alarm = xsArg(0);
  xsRemember(on_alarm);
}

void pocketmino_edges_open(xsMachine *the) {
  xsmcGet(on_edge, xsArg(0), xsID_onEdge);
  xsRemember(on_edge);
}

static long total(Footprint footprint) {
  return footprint.slots + footprint.chunks + footprint.shared;
}

static void measure(void) {
  xsMachine *the = machine;
  xsCollectGarbage();
  Footprint now = heap_footprint(the);
  if (total(now) > total(live)) live = now;
}

static void boot(const char *line) {
  sscanf(line, "boot %d %d %d", &panel.width, &panel.height, &panel.spi_hz);
  if (machine) xsDeleteMachine(machine);
  xsCreation *linked;
  void *preparation = xsPreparationAndCreation(&linked);
  // The chip's own counts of slots and bytes. Its chunks are smaller than these, so what fits here fits there.
  xsCreation creation = *linked;
  creation.incrementalChunkSize = creation.incrementalHeapCount = 0;
  machine = xsPrepareMachine(&creation, preparation, "player", NULL, NULL);
  heap_watch(machine);

  xsBeginHost(machine);
  xsResult = xsImportNow(MAIN_MODULE);
  xsmcGet(xsResult, xsResult, xsID_default);
  xsCallFunction0(xsResult, xsGlobal);
  xsEndHost(machine);
}

static void call(xsSlot callback) {
  xsBeginHost(machine);
  xsCallFunction0(callback, xsUndefined);
  xsEndHost(machine);
}

static void end_wake(Usage before) {
  Usage after = heap_usage(machine);
  bool in_play = strcmp(tape_expect("end"), " of play") == 0;
  bool collected = after.collections != before.collections;
  bool allocated = after.slots != before.slots || after.chunk_bytes != before.chunk_bytes;
  if (in_play && collected) tape_fail("XS collected garbage in play");
  if (in_play && allocated) {
    tape_fail("play allocated %ld slots and %ld bytes", after.slots - before.slots,
              after.chunk_bytes - before.chunk_bytes);
  }
  play_wakes += in_play;
  if (collected || allocated) raise_to(&shared_peak, heap_footprint(machine).shared);
  raise_to(&stack_peak, heap_stack_peak(machine));
}

static void perform(const char *line) {
  if (strcmp(line, "measure") == 0) return measure();
  Usage before = machine ? heap_usage(machine) : (Usage){0};
  if (strcmp(line, "alarm") == 0) call(on_alarm);
  else if (strcmp(line, "edge") == 0) call(on_edge);
  else boot(line);
  end_wake(before);
}

int main(void) {
  setjmp(tape_stopped);
  for (const char *line; (line = tape_next());) perform(line);
  printf("{\"playWakes\": %ld, \"windows\": %ld, \"longestList\": %ld, \"stackSlots\": %ld, \"sharedPeak\": %ld, ",
         play_wakes, panel.windows, panel.longest_list, stack_peak, shared_peak);
  printf("\"slotBytes\": %ld, \"chunkBytes\": %ld, \"sharedBytes\": %ld}\n", live.slots, live.chunks, live.shared);
  return 0;
}
