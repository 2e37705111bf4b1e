// What a game tells the painter and the speaker, as bits of one integer.

/** What has happened since `Game.events` was last set to 0. */
export const enum GameEvent {
  Moved = 1,
  Turned = 2,
  Lowered = 4,
  Held = 8,
  Locked = 16,
  Dropped = 32,
  LevelUp = 64,
  GarbageRose = 128,
  /** Anything beside the well may have changed. */
  Tallied = 256,
}
