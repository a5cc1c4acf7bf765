import { write } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

const MAX_WAITING_BYTES = 16 * 1024 * 1024;
const RETRY_MS = 10;

const writeInBackground = promisify(write);

/**
 * Writes lines from Node's thread pool, so that a paused terminal, a full pipe or a slow disk never holds up a tick.
 * `process.stdout` writes to terminals and files synchronously, and pino's own destination blocks at exit until all
 * is written.
 */
export class LogWriter {
  /** Lines that found the queue full, or that could not be written. */
  droppedTotal = 0;
  private readonly fd: number;
  private readonly onCaughtUp: (dropped: number) => void;
  private waiting: string[] = [];
  private waitingBytes = 0;
  private droppedTold = 0;
  private writing: Promise<void> | undefined;

  /** `onCaughtUp` is called once writing works again after lines were dropped. */
  constructor(fd: number, onCaughtUp: (dropped: number) => void) {
    this.fd = fd;
    this.onCaughtUp = onCaughtUp;
  }

  write(line: string): void {
    const bytes = Buffer.byteLength(line);
    if (this.waitingBytes + bytes > MAX_WAITING_BYTES) {
      this.droppedTotal++;
      return;
    }
    this.waiting.push(line);
    this.waitingBytes += bytes;
    this.writing ??= this.writeWaiting();
  }

  /** Settles when no line is waiting. */
  async flush(): Promise<void> {
    await this.writing;
  }

  private async writeWaiting(): Promise<void> {
    while (this.waiting.length > 0) {
      const lines = this.waiting.length;
      const batch = Buffer.from(this.waiting.join(""));
      this.waiting = [];
      const isWritten = await this.writeWhole(batch);
      this.waitingBytes -= batch.length;
      const untold = this.droppedTotal - this.droppedTold;
      if (!isWritten) {
        this.droppedTotal += lines;
      } else if (untold > 0) {
        this.droppedTold = this.droppedTotal;
        this.onCaughtUp(untold);
      }
    }
    this.writing = undefined;
  }

  private async writeWhole(batch: Buffer): Promise<boolean> {
    for (let offset = 0; offset < batch.length; ) {
      try {
        offset += (await writeInBackground(this.fd, batch, offset)).bytesWritten;
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "EAGAIN") return false;
        await sleep(RETRY_MS);
      }
    }
    return true;
  }
}
