import js from "@eslint/js";
import tseslint from "typescript-eslint";

/** Imports point one way: tools → hardware → screens → the rest of src → engine. */
function mayNotImport(files, regex, message) {
  return { files, rules: { "no-restricted-imports": ["error", { patterns: [{ regex, message }] }] } };
}

const OUTSIDE_SRC = "^[^.]|/(hardware|tools|test)/";

export default tseslint.config(
  { ignores: ["dist/", "build/", "**/node_modules/"] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ["src/**", "hardware/**", "tools/**"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  mayNotImport(["tools/**"], "/test/", "Tools do not import tests."),
  mayNotImport(["hardware/**"], "/(tools|test)/", "Hardware does not import tools or tests."),
  mayNotImport(
    ["src/**"],
    `${OUTSIDE_SRC}|/screens/`,
    "The game imports only itself, and screens come last.",
  ),
  mayNotImport(["src/screens/**"], OUTSIDE_SRC, "The game imports only itself."),
  mayNotImport(["src/engine/**"], "^(?!\\./)", "The engine imports only itself."),
  {
    files: ["src/**"],
    rules: {
      "no-restricted-globals": ["error", "window", "document", "process", "console", "setTimeout", "Date"],
      "no-restricted-syntax": [
        "error",
        { selector: "Literal[regex]", message: "The firmware is built without regular expressions." },
      ],
    },
  },
);
