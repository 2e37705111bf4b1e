import assert from "node:assert/strict";
import { soak } from "../../../tools/soak/soak";

function soakWith(plant?) {
  const problems: string[] = [];
  return { problems, ...soak({ seed: 4, hours: 0.1, tell: (problem) => problems.push(problem), plant }) };
}

describe("the soak test", () => {
  it("finds nothing wrong with the firmware", () => {
    const { problems, powerCuts, framesChecked, memoryGrowth } = soakWith();
    assert.deepEqual([problems, memoryGrowth], [[], 0]);
    assert.ok(powerCuts > 5 && framesChecked > 30);
  });

  it("counts a planted crash", () => {
    assert.ok(soakWith(({ saves }) => (saves.journal.work = () => assert.fail("planted"))).crashes > 0);
  });

  it("counts a game that is not written", () => {
    const { lostItems, problems } = soakWith(({ saves }) => (saves.journal.work = () => false));
    assert.ok(lostItems > 0);
    assert.match(problems.join(), /the game has/);
  });

  it("counts a record that is not written", () => {
    const { problems } = soakWith(({ saves }) => (saves.records.save = () => {}));
    assert.match(problems.join(), /records \S+ \d is/);
  });

  it("counts a repaint that is left out", () => {
    const skipRepaints = ({ shell }) => {
      const present = shell.present.bind(shell);
      shell.present = (scene) => present(Object.assign(scene, { repaintAlone() {} }));
    };
    assert.ok(soakWith(skipRepaints).wrongFrames > 0);
  });

  it("counts a leak", () => {
    const hoardScreens = ({ shell }) => {
      const replace = shell.replace.bind(shell);
      shell.hoard = [];
      shell.replace = (screen) => (shell.hoard.push(screen.id), replace(screen));
    };
    assert.ok(soakWith(hoardScreens).memoryGrowth > 0);
  });
});
