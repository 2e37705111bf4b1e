// Builds a board's firmware in a cache folder, so that the install stays untouched and a second build is quick.

import { mkdtempSync, rmSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { CheckedBoard } from "../board/load";
import { cacheKey } from "./cache";
import { suitsMake, type Toolchain } from "./doctor";
import { STAGED_PROJECT } from "./folders";
import type { Host } from "./host";
import { type Firmware, runMcconfig } from "./mcconfig";
import { stageSources } from "./stage";

async function buildIn(work: string, board: CheckedBoard, host: Host): Promise<Firmware> {
  await stageSources(join(work, STAGED_PROJECT), board);
  return runMcconfig(work, board.manifest.build.ESP32_SUBCLASS, host);
}

/** `clean` forgets what earlier builds of this board left in the cache. */
export async function buildFirmware(
  board: CheckedBoard,
  toolchain: Toolchain,
  host: Host,
  clean = false,
): Promise<Firmware> {
  const cache = resolve(host.env.POCKETMINO_CACHE || join(homedir(), ".cache", "pocketmino"));
  if (suitsMake(cache)) {
    const work = join(cache, cacheKey(board, toolchain));
    if (clean) rmSync(work, { recursive: true, force: true });
    return buildIn(work, board, host);
  }

  const advice = `The SDK cannot build in ${cache}, for a space or sign in that path. Set POCKETMINO_CACHE to a plain path`;
  if (!suitsMake(tmpdir())) throw new Error(`${advice}.`);
  console.log(`${advice} to keep builds for next time. This one uses a temporary folder.`);
  const work = mkdtempSync(join(tmpdir(), "pocketmino-"));
  try {
    return await buildIn(work, board, host);
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}
