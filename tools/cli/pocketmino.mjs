#!/usr/bin/env node
// Starts main.ts. Bundling it in memory takes a few hundredths of a second, so an install has no build step
// and there is no compiled copy to go stale. In the bundle every __dirname is this folder.

import { createRequire } from "node:module";
import { join } from "node:path";
import { compileFunction } from "node:vm";

const require = createRequire(import.meta.url);
const { outputFiles } = await require("esbuild").build({
  entryPoints: [join(import.meta.dirname, "main.ts")],
  bundle: true,
  packages: "external",
  platform: "node",
  supported: { "dynamic-import": false },
  write: false,
});
compileFunction(outputFiles[0].text, ["require", "__dirname"])(require, import.meta.dirname);
