// Runs files of scenarios, one to a line. A line that cannot be read does not stop the others.

import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { runScenario, unmet } from "./run";
import { BadScenario, parseScenario } from "./schema";

export const MOST_MEGABYTES = 64;
/** After this many, it is some other kind of file. */
const MOST_BAD_LINES = 20;

/** The exit codes, from best to worst. */
export const enum Verdict {
  Met,
  Unmet,
  Unreadable,
}

export interface Output {
  log(result: string): void;
  error(complaint: string): void;
}

function readText(path: string): string {
  if (statSync(path).size > MOST_MEGABYTES * 2 ** 20)
    throw new Error(`a file holds at most ${MOST_MEGABYTES} MB: split it`);
  return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));
}

function runLine(line: string, where: string, output: Output): Verdict {
  try {
    const scenario = parseScenario(line);
    const result = runScenario(scenario);
    output.log(JSON.stringify(result));
    const faults = unmet(scenario, result);
    const name = scenario.name === null ? "" : ` ${JSON.stringify(scenario.name)}:`;
    for (const fault of faults) output.error(`${where}:${name} ${fault}`);
    return faults.length ? Verdict.Unmet : Verdict.Met;
  } catch (error) {
    if (!(error instanceof BadScenario)) throw error;
    output.error(`${where}: ${error.message}`);
    return Verdict.Unreadable;
  }
}

function runFile(file: string, folder: string, output: Output): Verdict {
  let text: string;
  try {
    text = readText(resolve(folder, file));
  } catch (error) {
    output.error(`${file}: cannot be read as UTF-8 text: ${(error as Error).message}`);
    return Verdict.Unreadable;
  }
  if (text.trim() === "") output.error(`${file}: holds no scenarios`);
  let worst = Verdict.Met;
  let badLines = 0;
  for (const [place, line] of text.split(/\r\n?|\n/).entries()) {
    if (line.trim() === "") continue;
    const verdict = runLine(line.trim(), `${file}:${place + 1}`, output);
    worst = Math.max(worst, verdict);
    if (verdict === Verdict.Unreadable && ++badLines === MOST_BAD_LINES) {
      output.error(`${file}: stopped after ${MOST_BAD_LINES} lines that cannot be read`);
      break;
    }
  }
  return worst;
}

/** Relative names count from `folder`. */
export function runFiles(files: readonly string[], folder: string, output: Output): Verdict {
  return files.reduce((worst, file) => Math.max(worst, runFile(file, folder, output)), Verdict.Met);
}
