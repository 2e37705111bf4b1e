// Runs the workloads, each in an XS machine of its own, on every core.

import { availableParallelism } from "node:os";
import { join } from "node:path";
import { bundle, callOnXs } from "../xs/run";
import type { Row } from "./figures";

/** Runs the workloads whose names contain `only`. `entry` exports what guest/workloads.ts does. */
export async function measure(
  seed: number,
  only = "",
  entry = join(__dirname, "guest/workloads.ts"),
): Promise<Row[]> {
  const code = bundle(entry);
  const places = await callOnXs<number[]>(code, "findWorkloads", only);
  if (places.length === 0) throw new Error(`No workload has "${only}" in its name.`);
  const rows: Row[] = [];
  const queue = places.entries();
  const work = async (): Promise<void> => {
    for (const [index, place] of queue) rows[index] = await callOnXs(code, "runWorkload", place, seed);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return rows;
}
