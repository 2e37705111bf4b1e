// Builds a board's firmware with mcconfig, in a cache folder. mcconfig reports success when ESP-IDF's half of
// the build fails, so nothing that an earlier build made may be left where it could pass for this one's.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { CHIPS } from "../board/chips";
import type { CheckedBoard } from "../board/load";
import { suitsMake, type Toolchain } from "./doctor";
import { run } from "./run";
import { STAGED_BOARD, stageSources } from "./stage";

const PARTITION_TABLE_OFFSET = 0x8000;
const APP_PARTITION = /^factory,\s*app,\s*factory,\s*(\w+),\s*(\w+)/m;
/** The SDK's name for every application. */
const APP = "xs_esp32";
const PROJECT = "pocketmino";
export const APP_FILE = "pocketmino.bin";
/** How idf.py says that it gave up. It can do so after it has written the image. */
const IDF_FAILURE = /^(ninja: build stopped|(ninja|cmake) failed with exit code)/m;

export interface FirmwarePart {
  readonly file: string;
  readonly offset: number;
  readonly bytes: Buffer;
}

export interface BuildOptions {
  /** Forget what earlier builds left in the cache. */
  readonly clean?: boolean;
  readonly env: NodeJS.ProcessEnv;
  onText(text: string): void;
}

/** Keeps only the compiled XS engine and ESP-IDF. The SDK's makefile would miss a changed panel pin. */
function forgetApplication(bin: string, tmp: string, idfProject: string): void {
  const others = existsSync(tmp) ? readdirSync(tmp).filter((name) => name !== idfProject) : [];
  const images = [".elf", ".bin"].map((ending) => join(idfProject, "build", APP + ending));
  for (const path of [bin, ...[...others, ...images].map((name) => join(tmp, name))]) {
    rmSync(path, { recursive: true, force: true });
  }
}

async function buildIn(work: string, board: CheckedBoard, options: BuildOptions): Promise<FirmwarePart[]> {
  const chip = board.manifest.build.ESP32_SUBCLASS;
  const project = join(work, PROJECT);
  const [bin, tmp] = ["bin", "tmp"].map((kind) =>
    join(work, kind, "esp32", STAGED_BOARD, "release", PROJECT),
  );
  forgetApplication(bin, tmp, `xsProj-${chip}`);
  await stageSources(project, board);

  const args = ["-m", "-p", `esp32:./${STAGED_BOARD}`, "-t", "build", "-o", work];
  // On Windows mcconfig is a batch file. `work` has nothing in it that cmd would read as syntax.
  const [program, ...before] = process.platform === "win32" ? ["cmd", "/c", "mcconfig"] : ["mcconfig"];
  const env = { ...options.env, PWD: project };
  const { succeeded, output } = await run(
    program,
    [...before, ...args],
    { cwd: project, env },
    options.onText,
  );

  const failure = (cause: string): Error =>
    new Error(
      `The build failed: ${cause}. The first error above says why. If it makes no sense, try --clean.`,
    );
  if (!succeeded) throw failure("mcconfig stopped");
  if (IDF_FAILURE.test(output)) throw failure("ESP-IDF stopped");
  const part = (built: string, offset: number, file = built): FirmwarePart => {
    const path = join(bin, built);
    const bytes = existsSync(path) ? readFileSync(path) : Buffer.alloc(0);
    if (bytes.length === 0) throw failure(`it made no ${built}`);
    return { file, offset, bytes };
  };

  const table = readFileSync(join(project, "hardware/esp32/partitions.csv"), "utf8");
  const [, appOffset, appRoom] = table.match(APP_PARTITION)!.map(Number);
  const app = part(`${APP}.bin`, appOffset, APP_FILE);
  if (app.bytes.length > appRoom) {
    throw new Error(
      `The game is ${app.bytes.length} bytes, and past ${appRoom} it would overwrite the saves.`,
    );
  }
  return [
    part("bootloader.bin", CHIPS[chip].bootloaderOffset),
    part("partition-table.bin", PARTITION_TABLE_OFFSET),
    app,
  ];
}

/** Gives the bootloader, the partition table and the game. None of them reaches the saves. */
export async function buildFirmware(
  board: CheckedBoard,
  toolchain: Toolchain,
  options: BuildOptions,
): Promise<FirmwarePart[]> {
  const cache = resolve(options.env.POCKETMINO_CACHE || join(homedir(), ".cache", "pocketmino"));
  if (suitsMake(cache)) {
    const identity = JSON.stringify([board.file, board.manifest.build, toolchain]);
    const work = join(cache, createHash("sha256").update(identity).digest("hex").slice(0, 8));
    if (options.clean) rmSync(work, { recursive: true, force: true });
    mkdirSync(work, { recursive: true });
    return buildIn(work, board, options);
  }

  const advice = `The SDK cannot build in ${cache}, for a space or sign in that path. Set POCKETMINO_CACHE to a plain path`;
  if (!suitsMake(tmpdir())) throw new Error(`${advice}.`);
  options.onText(`${advice}, and builds after the first will be quicker.\n`);
  const work = mkdtempSync(join(tmpdir(), "pocketmino-"));
  try {
    return await buildIn(work, board, options);
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}
