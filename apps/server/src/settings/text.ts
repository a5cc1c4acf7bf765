import { isUtf8 } from "node:buffer";
import { closeSync, openSync, readSync } from "node:fs";
import iconv from "iconv-lite";
import { SettingsError } from "./problems.ts";

/** The whole table, printed with its comments, is about a tenth of this. */
const MAX_BYTES = 1024 * 1024;

const REASONS: Record<string, string> = {
  ENOENT: "There is no such file.",
  EISDIR: "This is a folder, not a file.",
  EACCES: "This user is not allowed to read the file.",
};

/** A file's text with LF line ends, whichever way an editor saved it. */
export function readText(file: string): string {
  return decodeText(readBounded(file), file);
}

export function decodeText(bytes: Buffer, file: string): string {
  // UTF-8 text never holds the byte 0 or 255. UTF-16 starts with one, and the library finds its byte order.
  const encoding = bytes.subarray(0, 2).some((byte) => byte === 0 || byte === 255) ? "utf-16" : "utf-8";
  const text = iconv
    .decode(bytes, encoding)
    .replace(/^\ufeff+/, "")
    .replace(/\r+\n|\r/g, "\n");
  if (text.includes("\0")) {
    throw new SettingsError([{ where: file, message: "This is not a UTF-8 or UTF-16 text file. Save it as UTF-8." }]);
  }
  if (encoding === "utf-8" && !isUtf8(bytes)) {
    const line = text.split("\n").findIndex((each) => each.includes("\ufffd")) + 1;
    const message = 'This line is in an encoding other than UTF-8, such as Notepad\'s "ANSI". Save the file as UTF-8.';
    throw new SettingsError([{ where: `${file}:${line}`, message }]);
  }
  return text;
}

/** Reads by hand, since a pipe or a device has no size to check beforehand. */
function readBounded(file: string): Buffer {
  const bytes = Buffer.allocUnsafe(MAX_BYTES + 1);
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
  if (length > MAX_BYTES) throw new SettingsError([{ where: file, message: "A settings file is at most 1 MiB." }]);
  return bytes.subarray(0, length);
}
