// Writes the smallest files that the emulator takes for an image: an app's segments, and an ELF file of symbols.

export type Symbols = Record<string, readonly [address: number, size: number]>;
export type Segments = readonly (readonly [address: number, bytes: readonly number[]])[];

export function bytesOf(value: number, length = 4): number[] {
  return Array.from({ length }, (_, index) => (value >>> (8 * index)) & 255);
}

export const words = (...values: number[]): number[] => values.flatMap((value) => bytesOf(value));
export const text = (string: string): number[] => [...Buffer.from(`${string}\0`)];
export const zeros = (length: number): number[] => new Array<number>(length).fill(0);

/** Each line is an instruction in hexadecimal, as a disassembler shows it, and then what it means. */
export function listing(lines: string): number[] {
  return [...lines.matchAll(/^\s*([0-9a-f]+) /gm)].flatMap(([, hex]) =>
    bytesOf(parseInt(hex, 16), hex.length / 2),
  );
}

const PAGE = 0x10000;
const SEGMENT_HEADER = 8;

/** A segment at the start of a page is mapped from flash, so padding puts it at the start of a page there too. */
export function appFile(chipId: number, entry: number, segments: Segments, mapped: Segments): Buffer {
  let bytes = [0xe9, segments.length + 2 * mapped.length, 0, 0, ...words(entry, 0, chipId, 0, 0)];
  const add = (address: number, data: readonly number[]) =>
    (bytes = bytes.concat(words(address, data.length), data));
  for (const [address, data] of segments) add(address, data);
  for (const [address, data] of mapped) {
    add(0, zeros(PAGE - ((bytes.length + 2 * SEGMENT_HEADER) % PAGE)));
    add(address, data);
  }
  return Buffer.from(bytes);
}

const HEADER = 52;
const SECTION = 40;
const GLOBAL_FUNCTION_IN_SECTION_1 = 0x00010012;

/** It has one segment, for `loaded`, and two sections: the symbols and their names. */
export function elfFile(machine: number, symbols: Symbols, [address, loaded]: Segments[0] = [0, []]): Buffer {
  const names = [0];
  const table = Object.entries(symbols).flatMap(([name, [value, size]]) => {
    const offset = names.length;
    names.push(...text(name));
    return words(offset, value, size, GLOBAL_FUNCTION_IN_SECTION_1);
  });
  const segmentAt = HEADER + 2 * SECTION;
  const tableAt = segmentAt + 32;
  const namesAt = tableAt + table.length;
  return Buffer.from([
    ...words(0x464c457f, 0x010101, 0, 0, (machine << 16) | 2, 1, 0, segmentAt, HEADER, 0),
    ...[HEADER, 32, 1, SECTION, 2, 0].flatMap((half) => bytesOf(half, 2)),
    ...words(0, 2, 0, 0, tableAt, table.length, 1, 0, 4, 16),
    ...words(0, 3, 0, 0, namesAt, names.length, 0, 0, 1, 0),
    ...words(1, namesAt + names.length, address, address, loaded.length, loaded.length, 7, 4),
    ...table,
    ...names,
    ...loaded,
  ]);
}
