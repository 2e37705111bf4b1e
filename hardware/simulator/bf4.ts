// Reads Moddable's variant of the binary BMFont format, as Poco does.

import type { Font } from "../../src/ports";

/** "BMF", and version 4. */
export const MAGIC = [0x42, 0x4d, 0x46, 4];

/** Each is a byte of type, four of length, and its body. They come in this order. */
export const enum Block {
  Info = 1,
  Common,
  Pages,
  Glyphs,
}

export const GLYPH_BYTES = 20;
export const enum GlyphField {
  Code = 0,
  /** Counted from the start of this glyph's entry. */
  PixelsOffset = 4,
  Width = 8,
  Height = 10,
  Left = 12,
  Top = 14,
  Advance = 16,
}

/** The high bits of a run's first nibble. The low bits are its length, less two (less one for a quote). */
export const enum Run {
  Skip = 0,
  Solid = 8,
  Quote = 12,
}

/** A quoted pixel. The greys between these two are not used. */
export const enum Shade {
  Ink = 0,
  Clear = 15,
}

export interface Glyph {
  readonly width: number;
  readonly height: number;
  readonly left: number;
  readonly top: number;
  readonly advance: number;
  /** 1 for ink, row by row. */
  readonly pixels: Uint8Array;
}

export interface BitmapFont extends Font {
  readonly ascent: number;
  readonly glyphs: ReadonlyMap<number, Glyph>;
}

function decodePixels(bytes: Uint8Array, start: number, count: number): Uint8Array {
  const pixels = new Uint8Array(count);
  let position = 2 * start;
  const nibble = (): number => (bytes[position >> 1] >> (4 * (position++ & 1))) & 15;
  for (let at = 0; at < count;) {
    const run = nibble();
    if (run < Run.Solid) at += run + 2;
    else if (run < Run.Quote) pixels.fill(1, at, (at += run - Run.Solid + 2));
    else for (let left = run - Run.Quote; left >= 0; left--) pixels[at++] = nibble() === Shade.Ink ? 1 : 0;
  }
  return pixels;
}

export function readFont(bytes: Uint8Array): BitmapFont {
  if (MAGIC.some((byte, index) => bytes[index] !== byte)) throw new Error("Invalid BMF header");
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const bodies: number[] = [];
  let end = MAGIC.length;
  for (let type = Block.Info; type <= Block.Glyphs; type++) {
    if (bytes[end] !== type) throw new Error(`The font lacks block ${type}.`);
    bodies[type] = end + 5;
    end += 5 + view.getUint32(end + 1, true);
  }

  const glyphs = new Map<number, Glyph>();
  for (let at = bodies[Block.Glyphs]; at < end; at += GLYPH_BYTES) {
    const width = view.getUint16(at + GlyphField.Width, true);
    const height = view.getUint16(at + GlyphField.Height, true);
    glyphs.set(view.getUint32(at + GlyphField.Code, true), {
      width,
      height,
      left: view.getInt16(at + GlyphField.Left, true),
      top: view.getInt16(at + GlyphField.Top, true),
      advance: view.getUint16(at + GlyphField.Advance, true),
      pixels: decodePixels(bytes, at + view.getUint32(at + GlyphField.PixelsOffset, true), width * height),
    });
  }
  const common = bodies[Block.Common];
  return { height: view.getUint16(common, true), ascent: view.getUint16(common + 2, true), glyphs };
}
