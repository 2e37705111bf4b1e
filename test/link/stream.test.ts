// The stream over a channel that loses frames and a reader that takes its time.

import assert from "node:assert/strict";
import { Random } from "../../hardware/simulator/random";
import { Inbox, Outbox } from "../../src/link/stream";

describe("the stream", () => {
  for (const readChance of [0.9, 0.01]) {
    it(`delivers each symbol once and in order to a reader that reads ${readChance} of the time`, () => {
      const [outbox, inbox, random, frame] = [new Outbox(), new Inbox(), new Random(1), new Uint8Array(16)];
      const sent = Array.from({ length: 5000 }, () => random.below(128));
      const received: number[] = [];
      for (let written = 0, rounds = 0; received.length < sent.length; rounds++) {
        assert.ok(rounds < 100_000);
        while (written < sent.length && outbox.backlog < 300 && random.chance(0.8))
          outbox.put(sent[written++]);
        const end = outbox.fill(frame, 0);
        if (random.chance(0.5)) inbox.accept(frame, 0, end);
        if (random.chance(0.3)) outbox.acknowledge(inbox.wanted());
        if (random.chance(0.2)) outbox.rewind();
        if (random.chance(readChance)) while (inbox.available) received.push(inbox.take());
      }
      assert.deepEqual(received, sent);
    });
  }

  it("ignores an acknowledgement of what was never written", () => {
    const outbox = new Outbox();
    outbox.putNumber(3, 0);
    assert.deepEqual([outbox.acknowledge(4), outbox.acknowledge(2), outbox.backlog], [false, true, 1]);
  });
});
