// Reads a number given on any of the project's command lines.

import { InvalidArgumentError } from "commander";

export const LARGEST_SEED = 2 ** 32 - 1;

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && +text >= least && +text <= most) return +text;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}
