// `npm run wiring`: writes docs/wiring from the boards' manifests.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { WIRING_FOLDER, wiringFiles } from "./pages";

for (const [name, content] of wiringFiles()) {
  writeFileSync(join(WIRING_FOLDER, name), content);
  console.log(`docs/wiring/${name}`);
}
