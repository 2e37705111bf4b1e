// Binds system-control.c.

import type { SystemControl } from "../chip";

export class NativeSystem implements SystemControl {
  /** Must come before any analog pin is opened, and before the backlight. */
  constructor() {
    native("pocketmino_system_open").call(this);
  }

  resetReason(): number {
    return native("pocketmino_system_reset_reason").call(this);
  }

  random(): number {
    return native("pocketmino_system_random").call(this);
  }

  freeBytes(): number {
    return native("pocketmino_system_free_bytes").call(this);
  }

  /** The manifest's `defines.ili9341.hz`, which only C can see. */
  spiHz(): number {
    return native("pocketmino_system_spi_hz").call(this);
  }

  deepSleep(wakePin: number, holdLowPin: number): void {
    return native("pocketmino_system_deep_sleep").call(this, wakePin, holdLowPin);
  }
}
