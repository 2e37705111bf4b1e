// Compiles and links a board's JavaScript as the device's build does, stopping short of what needs ESP-IDF.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { CheckedBoard } from "../board/load";
import { run } from "../firmware/run";
import { STAGED_BOARD, stageSources } from "../firmware/stage";

/** The linker's one line of praise: "### 575 instances, 1393 keys, 66 colors, 0 holes". */
const SUMMARY = /^### \d+ instances/;
const COMPLAINT = /warning|error|^###/i;

/** Runs a tool in `folder`, and gives what it printed. */
export async function runIn(folder: string, program: string, ...args: string[]): Promise<string> {
  const env = { ...process.env, PWD: folder };
  const { succeeded, output } = await run(program, args, { cwd: folder, env }, () => {});
  if (!succeeded) throw new Error(`${program} failed:\n${output}`);
  return output;
}

export interface Linked {
  /** Holds mc.xs.c, the preloaded and stripped program as it goes into flash, and mc.resources.c. */
  readonly folder: string;
  readonly bytecodeBytes: number;
}

/** Fails on any warning. `work` must be new: the SDK's makefile does not notice every change. */
export async function linkBoard(board: CheckedBoard, work: string): Promise<Linked> {
  const project = join(work, "project");
  const folder = join(work, "tmp/esp32", STAGED_BOARD, "release/pocketmino");
  await stageSources(project, board);
  const configured = await runIn(project, "mcconfig", "-p", `esp32:./${STAGED_BOARD}`, "-o", work);
  const withoutIdf = ["IDF_PATH=none", "IDF_VERSION=none", "SDKCONFIG_H="];
  const targets = ["mc.xs.c", "mc.resources.c"].map((name) => join(folder, name));
  const made = await runIn(folder, "make", ...withoutIdf, ...targets);

  const lines = (configured + made).split("\n");
  const complaints = lines.filter((line) => COMPLAINT.test(line) && !SUMMARY.test(line));
  if (complaints.length > 0) throw new Error(`Linking for ${board.name} gave:\n${complaints.join("\n")}`);

  const modules = readFileSync(targets[0], "utf8").matchAll(/^static const txU1 gxCode\d+\[(\d+)\];/gm);
  return { folder, bytecodeBytes: [...modules].reduce((sum, [, size]) => sum + Number(size), 0) };
}
