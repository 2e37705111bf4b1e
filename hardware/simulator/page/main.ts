// The virtual handheld's page: takes the handheld for this tab, and runs it until another tab asks for it.

import { Controls } from "./controls";
import { Desk } from "./desk";
import { dismiss, find, messageOf, tell } from "./dom";
import { Legend } from "./legend";
import { withHandheld } from "./one-tab";
import { chosenBoard, connectOptions } from "./options";
import { ReplayFiles } from "./replay-files";

/** Often enough for notes, gamepads and the fastest monitors. A screen that has not changed costs no frame. */
const TICK_MS = 4;

function run(desk: Desk, legend: Legend, signal: AbortSignal): void {
  const controls = new Controls(desk, signal);
  const replayFiles = new ReplayFiles(desk, signal);
  connectOptions(desk, controls, signal);

  const ticks = setInterval(() => {
    if (document.hidden) return;
    if (document.hasFocus()) controls.pollGamepads();
    desk.catchUp();
    for (const unit of desk.units) unit.paint();
    legend.show(desk.units, controls.keyMaps);
    replayFiles.show();
  }, TICK_MS);
  signal.onabort = () => clearInterval(ticks);

  function leave(): void {
    controls.letGoOfAll();
    desk.pause();
    // A hidden page's handhelds stand still, and a note would go on for ever.
    if (document.hidden) for (const unit of desk.units) unit.speaker.play(0, 0, unit.device.time);
  }
  addEventListener("blur", leave, { signal });
  addEventListener("pagehide", leave, { signal });
  document.addEventListener("visibilitychange", () => document.hidden && leave(), { signal });
  // The browser then asks whether to leave.
  addEventListener("beforeunload", (event) => desk.isKept || event.preventDefault(), { signal });

  for (const gesture of ["keydown", "pointerup"]) {
    addEventListener(gesture, () => desk.unlockSound(), { signal });
  }
}

async function play(): Promise<void> {
  document.body.dataset.state = "waiting";
  await withHandheld(async (wanted) => {
    const [desk, legend] = await Promise.all([Desk.open(chosenBoard()), Legend.open()]);
    const stop = new AbortController();
    document.body.dataset.state = "playing";
    run(desk, legend, stop.signal);
    await wanted;
    stop.abort();
    await desk.close();
  });
  document.body.dataset.state = "elsewhere";
}

function start(): void {
  play().catch((error) => tell(`The handheld could not start: ${messageOf(error)}`, "trouble"));
}

find("#take").onclick = start;
find("#message button").onclick = dismiss;
start();
