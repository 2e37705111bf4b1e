// `npm run bench`: measures the firmware on the real XS. docs/performance.md gives the method.

import { Option, program } from "commander";
import { LARGEST_SEED, wholeNumber } from "../cli/whole-number";
import { botMeanRows10x10 } from "./bot-rows";
import { measure } from "./measure";
import { formatRows, formatSummary, overruns, summarise } from "./report";

interface Options {
  readonly json?: boolean;
  readonly check?: boolean;
  readonly bot?: boolean;
  readonly only?: string;
  readonly seed: number;
  readonly games: number;
}

const MOST_GAMES = 100_000;
const LEAST_BOT_ROWS = 4500;

/** Like `benchFirmware`, it prints its figures and returns those that miss their mark. */
function benchBot({ json, seed, games }: Options): string[] {
  const rows = botMeanRows10x10(seed, games);
  console.log(json ? JSON.stringify({ botMeanRows10x10: rows, games }) : `botMeanRows10x10  ${rows}`);
  return rows < LEAST_BOT_ROWS ? [`botMeanRows10x10 is ${rows}, under ${LEAST_BOT_ROWS}.`] : [];
}

async function benchFirmware({ json, seed, only }: Options): Promise<string[]> {
  const rows = await measure(seed, only);
  if (only !== undefined) console.log(json ? JSON.stringify(rows) : formatRows(rows));
  else if (json) console.log(JSON.stringify(summarise(rows)));
  else console.log(`${formatRows(rows)}\n\n${formatSummary(summarise(rows))}`);
  return overruns(rows);
}

async function bench(options: Options): Promise<void> {
  const misses = options.bot ? benchBot(options) : await benchFirmware(options);
  for (const miss of misses) console.error(miss);
  if (options.check && misses.length) process.exitCode = 1;
}

program
  .name("npm run bench --")
  .description("Counts the firmware's work on the real XS, and models its time on an ESP32.")
  .option("--json", "print one flat JSON object")
  .option("--check", "fail if a figure passes its limit")
  .option("--seed <n>", "seed of the games and the presses", wholeNumber(0, LARGEST_SEED), 1)
  .option("--only <words>", "print just the rows with these words in their name")
  .addOption(
    new Option("--bot", "count the rows that the computer clears in a 10 × 10 well").conflicts("only"),
  )
  .addOption(
    new Option("--games <n>", "games for --bot")
      .argParser(wholeNumber(1, MOST_GAMES))
      .default(500)
      .implies({ bot: true }),
  )
  .action(bench)
  .parseAsync()
  .catch((error: Error) => program.error(error.message));
