import assert from "node:assert/strict";
import { Typesetter } from "../../src/paint/typesetter";

/** Latin letters are 1 wide, and Chinese characters 2. */
const getTextWidth = (words) => [...words].reduce((sum, letter) => sum + (letter > "~" ? 2 : 1), 0);
const type = new Typesetter({ canvas: { getTextWidth } }, { language: 0 });

describe("wrapping", () => {
  it("fills each line with whole words", () => {
    assert.deepEqual(type.wrap("a bb ccc dddd e", 8), ["a bb ccc", "dddd e"]);
    assert.deepEqual(type.wrap("fits", 4), ["fits"]);
  });

  it("breaks Chinese anywhere but before its punctuation or after an opening bracket", () => {
    assert.deepEqual(type.wrap("填满一行，消除", 8), ["填满一", "行，消除"]);
    assert.deepEqual(type.wrap("填满一（行）", 8), ["填满一", "（行）"]);
    assert.deepEqual(type.wrap("基于Moddable", 10), ["基于", "Moddable"]);
  });

  it("cuts a word that is wider than the line, and loses none of it", () => {
    assert.deepEqual(type.wrap("abcdefgh", 3), ["abc", "def", "gh"]);
    assert.deepEqual(type.wrap("填满", 1), ["填", "满"]);
  });
});
