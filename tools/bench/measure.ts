// Runs the workloads, each in an XS machine of its own, on every core.

import { availableParallelism } from "node:os";
import { join } from "node:path";
import { bundle, callOnXs } from "../xs/run";
import type { Row } from "./figures";

/** Runs the workloads whose names contain `only`. */
export async function measure(seed: number, only = ""): Promise<Row[]> {
  const code = bundle(join(__dirname, "guest/workloads.ts"));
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
