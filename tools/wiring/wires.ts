// What someone at a breadboard connects for a manifest: its signals, the power pins and the resistors.

import { CHIPS } from "../board/chips";
import { type Manifest, type Part, PARTS } from "../board/schema";
import { listSignals, type Role, type Signal } from "../board/signals";

export interface Wire {
  readonly part: Part;
  readonly name: string;
  /** On the ESP32's side: "GPIO 25", "3V3" or "GND". */
  readonly pin: string;
  readonly how: string;
  /** The board comes with it wired. */
  readonly builtIn: boolean;
  /** Absent for power. */
  readonly role?: Role;
  /** The value of a resistor in the wire. */
  readonly series?: string;
  /** Has 10 kΩ to 3V3. */
  readonly pullUp?: boolean;
}

const SERIES: Partial<Record<Role, string>> = { piezo: "220 Ω", tx: "1 kΩ", rx: "1 kΩ" };

const PANEL_MARKINGS: Readonly<Record<string, string>> = {
  "Panel SCK": "SCK, SCL or CLK",
  "Panel MOSI": "MOSI, SDI, SDA or DIN",
  "Panel MISO": "MISO or SDO",
  "Panel CS": "CS, if the module has one",
  "Panel DC": "DC, RS or A0",
  "Panel RST": "RST, RES or RESET",
};

function connection({ role, name, readings }: Signal, manifest: Manifest): string {
  switch (role) {
    case "bus":
    case "select":
    case "miso":
      return PANEL_MARKINGS[name];
    case "backlight":
      return "LED, BL or BLK; through a transistor, unless the module has one";
    case "button":
    case "buttonWithResistor":
      return "A push button to GND";
    case "ladder":
      return `A resistor ladder that reads ${readings!.from} to ${readings!.to} of 4095 when pressed`;
    case "piezo":
      return "A passive piezo to GND";
    case "enable":
      return "The enable input; high is on";
    case "tx":
      return "The other handheld's RX";
    case "rx":
      return "The other handheld's TX";
    case "battery": {
      const upper = Math.round(100 * (manifest.config.pocketmino.battery!.divider - 1));
      return `${upper} kΩ to the cell's +, and 100 kΩ to GND. With no cell, GND`;
    }
  }
}

function signalWire(signal: Signal, manifest: Manifest): Omit<Wire, "builtIn"> {
  const { part, name, role } = signal;
  const strap = CHIPS[manifest.build.ESP32_SUBCLASS].straps.find(({ pin }) => pin === signal.pin);
  const series = SERIES[role];
  const pullUp = role === "rx" || role === "buttonWithResistor" || strap?.needsResistor;
  const how = [
    connection(signal, manifest),
    series && `, through ${series}`,
    pullUp && "; also 10 kΩ from the GPIO to 3V3",
    signal.button && strap?.needs === "high" && ". Held at power-on, it starts the chip's loader",
  ];
  return { part, name, role, series, pullUp, pin: `GPIO ${signal.pin}`, how: how.filter(Boolean).join("") };
}

/** Power, and the panel's inputs that no GPIO drives. */
function fixedWires({ defines: { ili9341 }, config: { pocketmino } }: Manifest): Omit<Wire, "builtIn">[] {
  const wires: [boolean, Part, string, string, string][] = [
    [ili9341.cs_pin === undefined, "panel", "Panel CS", "GND", PANEL_MARKINGS["Panel CS"]],
    [ili9341.rst_pin === undefined, "panel", "Panel RST", "3V3", PANEL_MARKINGS["Panel RST"]],
    [pocketmino.backlight === undefined, "panel", "Backlight", "3V3", "LED, BL or BLK"],
    [true, "panel", "Panel power", "3V3", "VCC"],
    [true, "panel", "Panel ground", "GND", "GND"],
    [pocketmino.link !== undefined, "link", "Link ground", "GND", "The other handheld's GND"],
  ];
  return wires.filter(([needed]) => needed).map(([, part, name, pin, how]) => ({ part, name, pin, how }));
}

export function listWires(manifest: Manifest): Wire[] {
  const isBuiltIn = (part: Part): boolean => manifest.builtIn?.includes(part) ?? false;
  return [
    ...listSignals(manifest).map((signal) => signalWire(signal, manifest)),
    ...fixedWires(manifest).filter(({ part }) => !isBuiltIn(part)),
  ]
    .map((wire) =>
      isBuiltIn(wire.part)
        ? { ...wire, builtIn: true, how: "Built in", series: undefined, pullUp: false }
        : { ...wire, builtIn: false },
    )
    .sort((a, b) => PARTS.indexOf(a.part) - PARTS.indexOf(b.part));
}
