// Turns the panel's RGB565 into the bytes of an image.

/** Each channel's top bits are repeated below it, so that white stays white. */
export function writeRgba(pixels: Uint16Array, rgba: Uint8Array | Uint8ClampedArray): void {
  for (let i = 0, at = 0; i < pixels.length; i++) {
    const color = pixels[i];
    rgba[at++] = ((color >> 8) & 0xf8) | (color >> 13);
    rgba[at++] = ((color >> 3) & 0xfc) | ((color >> 9) & 3);
    rgba[at++] = ((color << 3) & 0xf8) | ((color >> 2) & 7);
    rgba[at++] = 0xff;
  }
}
