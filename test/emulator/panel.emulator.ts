import assert from "node:assert/strict";
import { words } from "./files";
import { assertNear, describeEachChip, type Extras } from "./rig";
import type { Code } from "./target";

const [SLEEP_IN, SLEEP_OUT, DISPLAY_ON, COLUMNS, ROWS, WRITE] = [0x10, 0x11, 0x29, 0x2a, 0x2b, 0x2c];
const highFirst = (...values: number[]) => values.flatMap((value) => [value >> 8, value & 255]);

describeEachChip("panel", (rig, chip) => {
  const { defines } = chip.board;
  const { cs_pin: cs, dc_pin: dc } = defines.ili9341;
  const ili9341 = { ...defines.ili9341, width: 3, height: 2, column_offset: 260, row_offset: 40 };
  const board = { ...chip.board, defines: { ...defines, ili9341 } };
  const open = rig.write(chip.openSpi, chip.output(cs!, 0));
  const run = (program: Code[], extras: Extras = {}) => rig.run([open, ...program], { board, ...extras });

  function start(isData: number, bytes: number[]): Code {
    const buffer = Buffer.from([...bytes, 0, 0, 0]);
    const fill = Array.from(
      { length: buffer.length >> 2 },
      (_, index) => [chip.spiBuffer + 4 * index, buffer.readUInt32LE(4 * index)] as const,
    );
    return rig.write(chip.output(dc, isData), fill, chip.startSpi(bytes.length));
  }

  const send = (isData: number, bytes: number[]) => [...start(isData, bytes), ...rig.delay(10)];
  const command = (id: number, ...values: number[]) => [
    ...send(0, [id]),
    ...(values.length ? send(1, highFirst(...values)) : []),
  ];
  const window = (left: number, right: number) => [
    ...command(COLUMNS, 260 + left, 260 + right),
    ...command(ROWS, 40, 41),
  ];
  const switchOn = [...command(SLEEP_OUT), ...command(DISPLAY_ON)];

  it("fills a window row by row, from the board's offsets", () => {
    const { emulator } = run([window(1, 2), command(WRITE, 0xf800, 0x07e0, 0x001f)]);
    assert.deepEqual([...emulator.pixels()], [0, 0xf800, 0x07e0, 0, 0x001f, 0]);
    const { panelErrors, spiHz, total } = emulator.status();
    assert.deepEqual([panelErrors, spiHz, total.spiBytes], [0, 40_000_000, 17]);
  });

  describe("by DMA", () => {
    const [first, second, data] = [chip.ram, chip.ram + 12, chip.ram + 24];
    const descriptors = words(4 << 12, data + 8, second, 8 << 12, data, 0);
    const segments = [[first, [...descriptors, ...highFirst(3, 4, 5, 6, 1, 2)]]] as const;
    const begin = [
      window(0, 2),
      command(WRITE),
      rig.write(chip.output(dc, 1), chip.useDma(first), chip.startSpi(12)),
    ];

    it("follows a chain of descriptors", () =>
      assert.deepEqual([...run(begin, { segments }).emulator.pixels()], [1, 2, 3, 4, 5, 6]));

    it("crashes if the buffer changes before it has gone", () => {
      assert.match(run([...begin, rig.write([[data, 9]])], { segments }).crash, /buffer changed/);
      assert.equal(run([...begin, rig.delay(10), rig.write([[data, 9]])], { segments }).crash, "");
    });

    it("crashes if the buffer is in flash", () => {
      assert.match(
        run(begin, { segments: [[first, words(12 << 12, chip.flashData, 0)]] }).crash,
        /DMA cannot reach/,
      );
    });
  });

  it("can be run until its window is filled, and no further", () => {
    const program = [open, window(0, 0), command(WRITE, 1), rig.delay(3000), send(1, [0, 2])];
    const { emulator } = rig.start(program, { board }).until(1);
    emulator.finishWindow(100);
    emulator.finishWindow(100);
    assert.deepEqual([...emulator.pixels()], [1, 0, 0, 2, 0, 0]);
    assertNear(emulator.now, 3.1, 0.1);
  });

  it("takes 0.2 µs for a byte", () => {
    const sent = run([window(0, 2), command(WRITE), start(1, highFirst(1, 2, 3, 4, 5)), rig.print(0)]);
    assertNear(sent.all("sent")[0].at - sent.all("console")[0].at, 0.002, 0.0002);
  });

  it("has a whole picture only once it is on and every pixel has been written", () => {
    const most = [window(0, 2), command(WRITE, 1, 2, 3, 4, 5)];
    const last = [rig.delay(5000), send(1, [0, 6])];
    const wholeAt = (program: Code[]) => run(program).emulator.status().wholePictureAt;
    assert.equal(wholeAt([switchOn, ...most, ...most]), null);
    assert.equal(wholeAt([...most, ...last]), null);
    assertNear(wholeAt([switchOn, ...most, ...last]), 5.1, 0.1);
    assertNear(wholeAt([...most, ...last, rig.delay(5000), switchOn]), 10.1, 0.1);
  });

  it("reports its commands, and stops showing when it sleeps", () => {
    assert.equal(run([switchOn]).emulator.status().panelShowing, true);
    const slept = run([switchOn, window(0, 2), command(SLEEP_IN)]);
    assert.equal(slept.emulator.status().panelShowing, false);
    assert.deepEqual(
      slept.all("panel").map((event) => event.command),
      [SLEEP_OUT, DISPLAY_ON, SLEEP_IN],
    );
  });

  it("counts pixels outside it, transfers that it cannot hear, and pins that change in mid-transfer", () => {
    const errors = (...program: Code[]) => run(program).emulator.status().panelErrors;
    assert.equal(errors(window(2, 3), command(WRITE, 1, 2, 3, 4, 5)), 3);
    assert.equal(errors(rig.write(chip.output(cs!, 1)), command(DISPLAY_ON)), 1);
    assert.equal(errors(rig.write(chip.output(defines.spi.sck_pin, 0)), command(DISPLAY_ON)), 1);
    assert.equal(errors(start(1, highFirst(1, 2, 3, 4)), rig.write(chip.output(dc, 0))), 1);
  });
});
