// Talks to a child process line by line, without returning to the event loop. Node's own pipes cannot do that.

import { execFileSync, spawn } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { StringDecoder } from "node:string_decoder";

const CHUNK_BYTES = 65536;

function openFifo(): { reader: number; writer: number } {
  const folder = mkdtempSync(join(tmpdir(), "pocketmino-"));
  const path = join(folder, "fifo");
  execFileSync("mkfifo", [path]);
  // Opening one end waits for the other, unless both are open already.
  const both = openSync(path, "r+");
  const ends = { reader: openSync(path, "r"), writer: openSync(path, "w") };
  closeSync(both);
  rmSync(folder, { recursive: true });
  return ends;
}

export class LinePipe {
  private readonly input = openFifo();
  private readonly output = openFifo();
  private readonly chunk = Buffer.alloc(CHUNK_BYTES);
  private readonly decoder = new StringDecoder();
  private unread = "";

  constructor(program: string, args: readonly string[]) {
    spawn(program, args, { stdio: [this.input.reader, this.output.writer, "inherit"] }).unref();
    closeSync(this.input.reader);
    closeSync(this.output.writer);
  }

  write(line: string): void {
    writeFileSync(this.input.writer, `${line}\n`);
  }

  /** Undefined once the child has ended. */
  read(): string | undefined {
    let end: number;
    while ((end = this.unread.indexOf("\n")) < 0) {
      const length = readSync(this.output.reader, this.chunk);
      if (length === 0) return undefined;
      this.unread += this.decoder.write(this.chunk.subarray(0, length));
    }
    const line = this.unread.slice(0, end);
    this.unread = this.unread.slice(end + 1);
    return line;
  }

  /** Ends the child's input, and waits for it to finish. */
  close(): void {
    closeSync(this.input.writer);
    while (this.read() !== undefined);
    closeSync(this.output.reader);
  }
}
