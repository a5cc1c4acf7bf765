import type { ServerResponse } from "node:http";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { setImmediate as nextTurn } from "node:timers/promises";

const SLICE_BYTES = 64 * 1024;
const MAX_HELD_BYTES = 64 * 1024 * 1024;
/** A replay under this size goes straight into the socket's buffer, and is never refused. */
const SMALL_BYTES = 256 * 1024;
/** A download that has not moved for this long gives way to a new one that needs its memory. */
const STALLED_MS = 5000;
const ABANDONED_MS = 30_000;

interface Download {
  file: Uint8Array<ArrayBuffer>;
  movedAtMs: number;
  end(): void;
}

/** Sends files in bounded memory: those who download the same bytes share one copy, and stalled downloads are ended. */
export class Downloads {
  private readonly active = new Set<Download>();

  get heldBytes(): number {
    return this.files().reduce((total, file) => total + file.length, 0);
  }

  /**
   * Calls `begin` and starts sending. Returns false, and does neither, if there is no memory for the file. The bytes'
   * buffer is emptied once no download needs it, so the caller must not keep it.
   */
  send(bytes: Uint8Array<ArrayBuffer>, response: ServerResponse, begin: () => void): boolean {
    setImmediate(() => this.freeIfUnused(bytes));
    const held = this.files().find((file) => file.length === bytes.length && Buffer.compare(file, bytes) === 0);
    if (!held && bytes.length > SMALL_BYTES && !this.makeRoom(bytes.length)) return false;
    begin();
    this.stream(held ?? bytes, response);
    return true;
  }

  private files(): Uint8Array<ArrayBuffer>[] {
    return [...new Set([...this.active].map(({ file }) => file))];
  }

  private makeRoom(bytes: number): boolean {
    const fits = (): boolean => this.heldBytes + bytes <= MAX_HELD_BYTES;
    if (fits()) return true;
    for (const download of this.active) if (performance.now() - download.movedAtMs > STALLED_MS) download.end();
    return fits();
  }

  /** A quiet server collects no garbage, so it would keep the memory of a burst of downloads. */
  private freeIfUnused(file: Uint8Array<ArrayBuffer>): void {
    if (!file.buffer.detached && !this.files().includes(file)) file.buffer.transfer(0);
  }

  private stream(file: Uint8Array<ArrayBuffer>, response: ServerResponse): void {
    const forget = (): void => {
      clearTimeout(timer);
      this.active.delete(download);
      setImmediate(() => this.freeIfUnused(file));
    };
    const end = (): void => {
      forget();
      response.destroy();
    };
    const download: Download = { file, movedAtMs: performance.now(), end };
    const timer = setTimeout(end, ABANDONED_MS).unref();
    async function* slices(): AsyncGenerator<Uint8Array> {
      for (let at = 0; at < file.length; at += SLICE_BYTES) {
        download.movedAtMs = performance.now();
        timer.refresh();
        yield file.subarray(at, at + SLICE_BYTES);
        // Yield between pieces, or many fast downloads together would hold up the ticks.
        await nextTurn();
      }
    }
    this.active.add(download);
    response.setHeader("Content-Length", file.length);
    pipeline(Readable.from(slices(), { highWaterMark: 1 }), response).then(forget, forget);
  }
}
