// Lays out a copy of the project for mcconfig, which cannot take spaces in any path or capitals in a board's.

import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { transformSync } from "esbuild";
import { type CheckedBoard, PROJECT_FOLDER } from "../board/load";

export const STAGED_BOARD = "board";
const SOURCES = ["manifest.json", "src", "hardware/esp32"];

/** Everything that the firmware is built from, apart from the SDK and ESP-IDF. Replaces `folder`. */
export function copySources(folder: string, board: CheckedBoard): void {
  rmSync(folder, { recursive: true, force: true });
  for (const source of SOURCES)
    cpSync(join(PROJECT_FOLDER, source), join(folder, source), { recursive: true });
  mkdirSync(join(folder, STAGED_BOARD));
  writeFileSync(join(folder, STAGED_BOARD, "manifest.json"), `${JSON.stringify(board.manifest, null, 2)}\n`);
}

function filesIn(folder: string, ending: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));
}

/** One run over the whole program takes seconds. mcconfig would start the compiler again for each file. */
async function compileTypeScript(folder: string): Promise<void> {
  const { default: ts } = await import("typescript");
  const files = filesIn(folder, ".ts");
  const { typescript } = JSON.parse(readFileSync(join(folder, "manifest.json"), "utf8"));
  const mcconfigDefaults = { module: "preserve", target: "es2025" };
  const { options } = ts.convertCompilerOptionsFromJson(
    { ...mcconfigDefaults, ...typescript.tsconfig.compilerOptions, noLib: true, types: [] },
    folder,
  );
  const program = ts.createProgram(files, options);
  const errors = [...program.getSyntacticDiagnostics(), ...program.emit().diagnostics];
  if (errors.length > 0) {
    const report = ts.formatDiagnostics(errors, {
      getCurrentDirectory: () => folder,
      getCanonicalFileName: (name) => name,
      getNewLine: () => "\n",
    });
    throw new Error(`The game's TypeScript does not compile:\n${report}`);
  }
  for (const file of files) rmSync(file);
}

/** As one module the game takes 70 KB less flash. Rollup keeps `const`, which XS needs to leave a value in flash. */
async function joinModules(folder: string): Promise<void> {
  const { rollup } = await import("rollup");
  const manifestFile = join(folder, "manifest.json");
  const manifest = JSON.parse(readFileSync(manifestFile, "utf8"));
  const main = join(folder, `${manifest.creation.main}.js`);
  const bundle = await rollup({
    input: main,
    external: (name) => !name.startsWith(".") && !isAbsolute(name),
    logLevel: "silent",
  });
  const { output } = await bundle.generate({ format: "es" });
  for (const file of filesIn(folder, ".js")) rmSync(file);
  // XS keeps the name of every variable in flash.
  const { code } = transformSync(output[0].code, { format: "esm", minifyIdentifiers: true, charset: "utf8" });
  // In a module that the manifest itself names for preloading, each string literal allocates when it is reached.
  writeFileSync(join(dirname(main), "joined.js"), code);
  writeFileSync(main, 'export { default } from "./joined";\n');

  // mcconfig warns of a pattern that matches nothing.
  const kept = new Set([main, ...filesIn(folder, ".c")].map((file) => join(dirname(file), "*")));
  for (const name of Object.keys(manifest.modules))
    if (name.endsWith("*") && !kept.has(join(folder, name))) delete manifest.modules[name];
  writeFileSync(manifestFile, JSON.stringify(manifest, null, 2));
}

/** After this, `mcconfig -p esp32:./board` in `folder` builds the game for `board`. */
export async function stageSources(folder: string, board: CheckedBoard): Promise<void> {
  copySources(folder, board);
  await compileTypeScript(folder);
  await joinModules(folder);
}
