import assert from "node:assert/strict";
import { findGaps, wideGaps } from "../../../../tools/checks/image/gaps";

/** Against an emulated 100 ms. */
async function complaints(name, benchmarkMs, sameCaseMs = 100) {
  const rows = (ms) => [{ figures: { [name]: ms } }];
  return wideGaps(await findGaps(rows(100), rows(benchmarkMs), async () => sameCaseMs)).join();
}

describe("the gap between the benchmark and the emulator", () => {
  it("may be 15% either way, and no more", async () => {
    for (const name of ["moveMsP99", "resumeMs"]) {
      assert.equal((await complaints(name, 114.9)) + (await complaints(name, 85.1)), "");
      assert.match(await complaints(name, 116), /off by \+16.0%/);
      assert.match(await complaints(name, 84), /off by -16.0%/);
    }
  });

  it("is judged on the same worst case, where two runs' maxima can differ by chance", async () => {
    assert.equal(await complaints("settleMsMax", 125, 114), "");
    assert.match(await complaints("settleMsMax", 125, 116), /\+25.0% \(same case \+16.0%\)/);
  });
});
