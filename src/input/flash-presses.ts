// The moves, turns and hold that are pressed while rows flash. The game does such actions in the order in which
// it is given them, as stored games need, so they wait here until hold can no longer be pressed, and it goes first.

import { Action, ACTION_BITS, ACTION_MASK, appendAction } from "../engine/actions";
import type { Game } from "../engine/game";

export class FlashPresses {
  any = false;
  private hold = false;
  /** A list for `appendAction`. */
  private others = 0;

  add(action: Action): void {
    this.any = true;
    if (action === Action.Hold) this.hold = true;
    else this.others = appendAction(this.others, action);
  }

  giveTo(game: Game): void {
    if (this.hold) game.act(Action.Hold);
    for (; this.others; this.others >>= ACTION_BITS) game.act(this.others & ACTION_MASK);
    this.any = this.hold = false;
  }
}
