// The bundler turns a font file into its bytes.

declare module "*.bf4" {
  const bytes: Uint8Array;
  export default bytes;
}
