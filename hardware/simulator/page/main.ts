// The virtual handheld's page: takes the handheld for this tab, and runs it until another tab asks for it.

import { Controls } from "./controls";
import { Desk } from "./desk";
import { find, messageOf, tell } from "./dom";
import { withHandheld } from "./one-tab";
import { chosenBoard, connectOptions } from "./options";

/** Often enough for notes and gamepads, which do not wait for a frame. */
const TICK_MS = 4;
/** A press just before a frame is still waking the chip. Running this far ahead gets it into that frame. */
const FRAME_LEAD_MS = 2;

function run(desk: Desk, signal: AbortSignal): void {
  const controls = new Controls(desk, signal);
  connectOptions(desk, controls, signal);

  const ticks = setInterval(() => {
    if (document.hidden) return;
    if (document.hasFocus()) controls.pollGamepads();
    desk.catchUp();
  }, TICK_MS);
  signal.onabort = () => clearInterval(ticks);

  function frame(): void {
    if (signal.aborted) return;
    desk.catchUp(FRAME_LEAD_MS);
    for (const unit of desk.units) unit.paint();
    controls.showKeys();
    requestAnimationFrame(frame);
  }
  frame();

  function leave(): void {
    controls.letGoOfAll();
    desk.pause();
    // A hidden page's handhelds stand still, and a note would go on for ever.
    if (document.hidden) for (const unit of desk.units) unit.speaker.play(0, 0, unit.device.time);
  }
  addEventListener("blur", leave, { signal });
  addEventListener("pagehide", leave, { signal });
  document.addEventListener("visibilitychange", () => document.hidden && leave(), { signal });

  for (const gesture of ["keydown", "pointerup"]) {
    addEventListener(gesture, () => desk.units.forEach((unit) => unit.speaker.unlock()), { signal });
  }
}

async function play(): Promise<void> {
  document.body.dataset.state = "waiting";
  await withHandheld(async (wanted) => {
    const desk = await Desk.open(chosenBoard());
    const stop = new AbortController();
    document.body.dataset.state = "playing";
    run(desk, stop.signal);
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
find("#message button").onclick = () => (find("#message").hidden = true);
start();
