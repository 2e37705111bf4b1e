// The seeded source of every chance in the simulator, so that a run can be repeated.

export class Random {
  private state: number;

  constructor(seed: number) {
    this.state = seed | 0;
  }

  /** 32 bits, signed: a Weyl sequence through MurmurHash3's finaliser. */
  bits(): number {
    let z = (this.state = (this.state + 0x9e3779b9) | 0);
    z = Math.imul(z ^ (z >>> 16), 0x85ebca6b);
    z = Math.imul(z ^ (z >>> 13), 0xc2b2ae35);
    return z ^ (z >>> 16);
  }

  /** From 0 to `limit` - 1. */
  below(limit: number): number {
    return (this.bits() >>> 1) % limit;
  }

  chance(probability: number): boolean {
    return probability > 0 && (this.bits() >>> 1) / 0x80000000 < probability;
  }
}
