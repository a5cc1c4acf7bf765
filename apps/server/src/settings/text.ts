import { isUtf8 } from "node:buffer";
import { closeSync, openSync, readSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { SettingsError } from "./problems.ts";

/** About ten times the size of what `config print` writes. */
export const MAX_FILE_BYTES = 1024 * 1024;

const REASONS: Record<string, string> = {
  ENOENT: "There is no such file.",
  EISDIR: "This is a folder, not a file.",
  EACCES: "This user is not allowed to read the file.",
};

/** A file's text, with LF line ends. It is read as UTF-8, unless a byte-order mark says that it is UTF-16. */
export function readText(file: string): string {
  return decodeText(readBounded(file), file);
}

export function decodeText(bytes: Uint8Array, file: string): string {
  if (bytes.length > MAX_FILE_BYTES)
    throw new SettingsError([{ where: file, message: "A settings file is at most 1 MiB." }]);
  const text = legacyHookDecode(bytes).replace(/\r+\n|\r/g, "\n");
  const unreadable = text.search(isUtf8(bytes) ? /\0/ : /[\0\ufffd]/);
  if (unreadable < 0) return text;
  const where = `${file}:${text.slice(0, unreadable).split("\n").length}`;
  throw new SettingsError([{ where, message: "This line is in another encoding. Save the file as UTF-8." }]);
}

/** Stops one byte past the limit as it reads, since a pipe or a device has no size to check beforehand. */
export function readBounded(file: string): Buffer {
  const bytes = Buffer.allocUnsafe(MAX_FILE_BYTES + 1);
  let length = 0;
  let handle: number | undefined;
  try {
    handle = openSync(file, "r");
    for (let read = 1; read > 0 && length < bytes.length; length += read) {
      read = readSync(handle, bytes, length, bytes.length - length, null);
    }
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new SettingsError([{ where: file, message: REASONS[code] ?? `It cannot be read: ${message}` }]);
  } finally {
    if (handle !== undefined) closeSync(handle);
  }
  return bytes.subarray(0, length);
}
