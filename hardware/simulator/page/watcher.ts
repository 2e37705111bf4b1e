// Notices change, so that the page is rebuilt only then and not at every tick.

export class Watcher {
  private seen: readonly unknown[] = [];

  /** Whether any of them is not the very value that it was at the last call. */
  changed(values: readonly unknown[]): boolean {
    const seen = this.seen;
    this.seen = values;
    return values.length !== seen.length || values.some((value, place) => value !== seen[place]);
  }
}
