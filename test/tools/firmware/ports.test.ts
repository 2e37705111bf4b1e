import assert from "node:assert/strict";
import { choosePort, listPorts } from "../../../tools/firmware/ports";
import { fakeHost } from "./fake-host";

describe("serial ports", () => {
  it("lists only USB ports on Linux", () => {
    const devices = () => ["tty", "tty1", "ttyS0", "ttyACM0", "ttyUSB12"];
    assert.deepEqual(listPorts(fakeHost({ devices })), ["/dev/ttyACM0", "/dev/ttyUSB12"]);
  });

  it("lists each USB port once on macOS", () => {
    const devices = () => ["cu.Bluetooth-Incoming-Port", "cu.debug-console", "cu.usbmodem1", "tty.usbmodem1"];
    assert.deepEqual(listPorts(fakeHost({ platform: "darwin", devices })), ["/dev/cu.usbmodem1"]);
  });

  it("lists only USB ports on Windows", () => {
    const output = () =>
      ["Serial0", "BthModem0", "USBSER000", "VCP0"]
        .map((device, index) => `    \\Device\\${device}    REG_SZ    COM${index + 8}\r\n`)
        .join("");
    assert.deepEqual(listPorts(fakeHost({ platform: "win32", output })), ["COM10", "COM11"]);
  });

  it("takes the only port, or the one asked for", () => {
    assert.equal(choosePort(fakeHost()), "/dev/ttyUSB0");
    assert.equal(
      choosePort(fakeHost({ devices: () => ["ttyUSB0", "ttyUSB1"] }), "/dev/ttyUSB1"),
      "/dev/ttyUSB1",
    );
  });

  const PROBLEMS: [string, object, RegExp][] = [
    ["none", { devices: () => [] }, /No serial port found.*carries data/],
    ["none on Windows", { platform: "win32", output: () => undefined }, /No serial port.*Device Manager/s],
    ["several", { devices: () => ["ttyUSB0", "ttyACM0"] }, /Several.*ttyUSB0, \/dev\/ttyACM0.*--port/],
    ["a busy one", { tryPort: () => "EBUSY" }, /ttyUSB0 is busy/],
    [
      "a busy one on Windows",
      { platform: "win32", tryPort: (path) => path === "\\\\.\\COM4" && "EPERM" },
      /COM4 is busy/,
    ],
    ["no permission", { tryPort: () => "EACCES" }, /no permission to use \/dev\/ttyUSB0.*dialout/],
    ["one that has gone", { tryPort: () => "ENOENT" }, /There is no serial port \/dev\/ttyUSB0/],
  ];
  for (const [name, changes, words] of PROBLEMS) {
    it(`has its own words for ${name}`, () => assert.throws(() => choosePort(fakeHost(changes)), words));
  }
});
