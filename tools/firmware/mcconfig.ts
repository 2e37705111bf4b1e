// Runs mcconfig on staged sources. It reports success when ESP-IDF's half of the build fails, so nothing that
// an earlier build made may be left where it could pass for this one's.

import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type ChipId, CHIPS } from "../board/chips";
import { PROJECT_FOLDER } from "../board/load";
import type { Host } from "./host";
import { STAGED_BOARD } from "./stage";

/** The folder inside the work folder where the sources are staged. */
export const STAGED_PROJECT = "pocketmino";
export const APP_FILE = "pocketmino.bin";
/** The SDK's name for every application. */
const APP = "xs_esp32";
const PARTITION_TABLE_OFFSET = 0x8000;
const APP_PARTITION = /^factory,\s*app,\s*factory,\s*(\w+),\s*(\w+)/m;
/** How idf.py says that it gave up. It can do so after it has written the image. */
const IDF_FAILURE = /ninja: build stopped|(ninja|make) failed with exit code/;

export interface FirmwarePart {
  readonly file: string;
  readonly offset: number;
  readonly bytes: Buffer;
}

function outputFolder(work: string, kind: "bin" | "tmp"): string {
  return join(work, kind, "esp32", STAGED_BOARD, "release", STAGED_PROJECT);
}

/** Keeps only the compiled XS engine and ESP-IDF. The SDK's makefile would miss a changed panel pin. */
function forgetApplication(work: string, chip: ChipId): void {
  const tmp = outputFolder(work, "tmp");
  const idfProject = `xsProj-${chip}`;
  const others = existsSync(tmp) ? readdirSync(tmp).filter((name) => name !== idfProject) : [];
  const images = [".elf", ".bin"].map((ending) => join(idfProject, "build", APP + ending));
  for (const name of [...others, ...images]) rmSync(join(tmp, name), { recursive: true, force: true });
  rmSync(outputFolder(work, "bin"), { recursive: true, force: true });
}

function failure(cause: string): Error {
  return new Error(
    `The build failed: ${cause}. The first error above says why. If it does not, try --clean.`,
  );
}

function readParts(work: string, chip: ChipId): FirmwarePart[] {
  const part = (built: string, offset: number, file = built): FirmwarePart => {
    const path = join(outputFolder(work, "bin"), built);
    const bytes = existsSync(path) ? readFileSync(path) : Buffer.alloc(0);
    if (bytes.length === 0) throw failure(`it made no ${built}`);
    return { file, offset, bytes };
  };
  const table = readFileSync(join(PROJECT_FOLDER, "hardware/esp32/partitions.csv"), "utf8");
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
export async function runMcconfig(work: string, chip: ChipId, host: Host): Promise<FirmwarePart[]> {
  forgetApplication(work, chip);
  // On Windows mcconfig is a batch file. `work` suits make, so cmd finds no syntax in it either.
  const [program, ...before] = host.platform === "win32" ? ["cmd", "/c", "mcconfig"] : ["mcconfig"];
  const args = [...before, "-m", "-p", `esp32:./${STAGED_BOARD}`, "-t", "build", "-o", work];
  const { succeeded, output } = await host.run(program, args, join(work, STAGED_PROJECT));
  if (!succeeded) throw failure("mcconfig stopped");
  if (IDF_FAILURE.test(output)) throw failure("ESP-IDF stopped");
  return readParts(work, chip);
}
