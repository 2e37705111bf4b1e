import assert from "node:assert/strict";
import { NOISE_MICROSECONDS } from "../../../hardware/esp32/drivers/buttons";
import { Contacts } from "../../../hardware/simulator/contacts";
import { Random } from "../../../hardware/simulator/random";
import { Button } from "../../../src/ports";

describe("a bouncing contact", () => {
  it("tells the first closure that outlasts noise", () => {
    let late = 0;
    for (let seed = 1; seed <= 300; seed++) {
      const contacts = new Contacts(new Random(seed));
      const told = contacts.schedule(Button.A, true, 1000, 10 * seed);
      let at;
      do {
        at = contacts.nextAt;
        contacts.step();
      } while (!contacts.closed || contacts.nextAt - at <= NOISE_MICROSECONDS);
      assert.equal(told, at);
      if (told > 1000) late++;
    }
    assert.ok(late > 0 && late < 300);
  });
});
