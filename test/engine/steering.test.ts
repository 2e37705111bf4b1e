import assert from "node:assert/strict";
import { Action } from "../../src/engine/actions";
import { act, assertPicture, assertStack, begin, play, pointsFor, repeatRow } from "./kit";

const ON_FLOOR = "....T..... ...TTT....";

/** The time at which the piece locks, if left alone. */
function lockTime(game): number {
  const pieces = game.tally.pieces;
  while (game.tally.pieces === pieces) game.advance(game.nextDue());
  return game.time;
}

function wiggle(moves: number): string {
  return Array.from({ length: moves }, (_, move) => `10 ${move % 2 ? "left" : "right"}`).join(" ");
}

describe("moving", () => {
  it("stops at a wall and at the stack", () => {
    const game = play("marathon", "..OO...#.. ..OO...#..");
    assertPicture(act(game, "left left left"), "OO.....#.. OO.....#..");
    assertPicture(act(game, "right ".repeat(7)), ".....OO#.. .....OO#..");
  });

  it("slides under an overhang, and falls there", () => {
    const game = play(
      "marathon",
      `
      ###.......
      ...OO.....
      ...OO.....
      ..........`,
    );
    assertStack(
      act(game, "left left drop"),
      `
      ###.......
      ..........
      .##.......
      .##.......`,
    );
  });

  it("pays 1 a row for a soft drop and 2 for a hard one, whatever the level", () => {
    const high = () => play("marathon", ON_FLOOR + repeatRow("..........", 6), { level: 7 });
    assert.deepEqual(
      ["down down", "floor down", "drop"].map((script) => pointsFor(high(), script)),
      [2, 6, 12],
    );
  });

  it("pays nothing for drops in the classics", () => {
    for (const id of ["wide", "steady", "world"]) assert.equal(pointsFor(begin(id), "down drop"), 0);
  });
});

describe("gravity", () => {
  it("acts at the very millisecond", () => {
    const game = begin("marathon");
    assert.deepEqual([act(game, "999").piece.y, act(game, "1").piece.y], [19, 18]);
  });

  it("is restarted by Down, and by nothing else", () => {
    assert.equal(act(begin("marathon"), "400 down").nextDue(), 1400);
    assert.equal(act(begin("wide"), "400 down").nextDue(), 950);
    assert.equal(act(begin("marathon"), "400 left cw").nextDue(), 1000);
  });

  it("keeps its beat while the piece rests on a ledge", () => {
    const game = play("marathon", "OO........ OO........ #.........", { level: 5 });
    assert.equal(act(game, "400 right").nextDue(), 2 * 355);
  });

  it("does not drift in an hour, however late it is told the time", () => {
    const game = begin("zen", { level: 2 });
    let rows = 0;
    for (let time = 0, wake = 0; time < 3_600_000; wake++) {
      time = Math.min(3_600_000, time + 1 + ((wake * 7919) % 3000));
      const { shape, x } = game.piece;
      game.piece.put(shape, x, 19);
      game.advance(time);
      rows += 19 - game.piece.y;
    }
    assert.deepEqual([rows, game.nextDue()], [Math.floor(3_600_000 / 793), 4540 * 793]);
  });

  it("goes straight to the floor from level 20, after every move too", () => {
    const game = play("marathon", "OO........ OO........ #......... #.........", { level: 20 });
    assertPicture(act(game, "right"), "#OO....... #OO.......");
  });
});

describe("the lock delay", () => {
  it("is 500 ms from landing", () => {
    assert.equal(lockTime(play("marathon", `${ON_FLOOR} ..........`)), 1500);
  });

  it("is restarted by a move or a turn", () => {
    assert.equal(lockTime(act(play("marathon", ON_FLOOR), "499 left")), 999);
    assert.equal(lockTime(act(play("marathon", "OO........ OO........"), "499 cw")), 999);
  });

  it("is not restarted by a move that fails, or by Down", () => {
    assert.equal(lockTime(act(play("marathon", "OO........ OO........"), "300 left down")), 500);
  });

  it("gives the 15th move its full time, and later ones none", () => {
    const times = [14, 15, 16, 30].map((moves) => lockTime(act(play("marathon", ON_FLOOR), wiggle(moves))));
    assert.deepEqual(times, [640, 650, 650, 650]);
  });

  it("lets later moves work", () => {
    assertPicture(act(play("marathon", ON_FLOOR), `${wiggle(20)} left left left`), ".T........ TTT.......");
  });

  it("does not count moves in the air", () => {
    const lifted = act(play("marathon", ON_FLOOR), "cw ccw");
    assert.equal(lockTime(act(lifted, `${wiggle(20)} down ${wiggle(20)}`)), 200 + 130 + 500);
  });

  it("gives the 15 back at a new lowest row", () => {
    const game = play("marathon", "OO........ OO........ ##........");
    assert.equal(lockTime(act(game, `${wiggle(16)} right right down ${wiggle(16)}`)), 160 + 150 + 500);
  });

  it("never locks a piece in the air", () => {
    const game = act(
      play("marathon", "OO........ OO........ ##........ ##........"),
      `${wiggle(16)} right right`,
    );
    assert.equal(lockTime(game), 2500);
  });

  it("cannot be put off for ever by kicking up and landing again", () => {
    const game = play("marathon", ON_FLOOR);
    let turns = 0;
    for (; game.tally.pieces === 0 && turns < 1000; turns++) act(game, "cw floor 100");
    assert.ok(turns < 25, `${turns} turns`);
  });
});

describe("locking in the classics", () => {
  it("comes when gravity finds the piece blocked, and a move does not put it off", () => {
    assert.equal(lockTime(act(play("steady", ON_FLOOR), "900 left")), 1000);
  });

  it("comes when Down finds it blocked", () => {
    const game = play("steady", `${ON_FLOOR} ..........`);
    assert.deepEqual([act(game, "down").tally.pieces, act(game, "down").tally.pieces], [0, 1]);
  });

  it("comes in World when Down leaves it resting", () => {
    const locks = (height) => {
      const game = play("world", ON_FLOOR + repeatRow("..........", height));
      game.act(Action.Down);
      return game.tally.pieces;
    };
    assert.deepEqual([0, 1, 3, 4].map(locks), [1, 1, 1, 0]);
  });
});
