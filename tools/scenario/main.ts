// `npm run -s scenario -- FILE...`: plays small games that are written down, and prints how each ends.

import { Command } from "commander";
import { MOST_MEGABYTES, runFiles, Verdict } from "./files";
import { MOST_HOURS, MOST_STEPS } from "./schema";

new Command("npm run -s scenario --")
  .description("Reads one JSON scenario a line, and prints one JSON result a line.")
  .argument("<file...>", `UTF-8 text, up to ${MOST_MEGABYTES} MB each`)
  .addHelpText(
    "after",
    `
Example of a line:
  {"name":"one row","board":["###....###"],"queue":"I","steps":["drop"],"expect":{"lines":1}}

A scenario has up to ${MOST_STEPS} steps, and up to ${MOST_HOURS} hours of waits and stalls.
Exits with ${Verdict.Unmet} if an "expect" is not met, and with ${Verdict.Unreadable} if a file or a line cannot be read.`,
  )
  .showHelpAfterError()
  .exitOverride(({ exitCode }) => process.exit(exitCode && Verdict.Unreadable))
  .action((files: string[]) => {
    // npm runs scripts in the package's folder, and keeps the user's own here.
    process.exitCode = runFiles(files, process.env.INIT_CWD ?? ".", console);
  })
  .parse();
