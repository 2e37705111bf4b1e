// Runs one of the makers' tools, with no shell between, and collects what it prints.

import { spawn, type SpawnOptions } from "node:child_process";
import { once } from "node:events";

export interface Outcome {
  readonly succeeded: boolean;
  readonly output: string;
}

export async function run(
  program: string,
  args: readonly string[],
  options: Pick<SpawnOptions, "cwd" | "env">,
  onText: (text: string) => void,
): Promise<Outcome> {
  const child = spawn(program, args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text: string) => {
      output += text;
      onText(text);
    });
  }
  const [status] = await once(child, "close");
  return { succeeded: status === 0, output };
}
