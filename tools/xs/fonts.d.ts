// XS has no files, so `bundle` puts a font's bytes in the code.

declare module "*.bf4" {
  const base64: string;
  export default base64;
}
