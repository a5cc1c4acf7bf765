import { isUtf8 } from "node:buffer";
import { closeSync, openSync, readSync } from "node:fs";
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
  const text = new TextDecoder(encodingOf(bytes, file)).decode(bytes);
  if (text.includes("\0")) {
    throw new SettingsError([{ where: file, message: "This is not a UTF-8 or UTF-16 text file. Save it as UTF-8." }]);
  }
  return text.replace(/^\ufeff+/, "").replace(/\r+\n|\r/g, "\n");
}

function encodingOf(bytes: Buffer, file: string): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return "utf-16be";
  if (isUtf8(bytes)) return "utf-8";
  // The same byte is a different letter in each Windows code page, so there is no safe guess.
  const lines = bytes.toString("latin1").split(/\r\n?|\n/);
  const line = lines.findIndex((each) => !isUtf8(Buffer.from(each, "latin1"))) + 1;
  const message = 'This line is in an encoding other than UTF-8, such as Notepad\'s "ANSI". Save the file as UTF-8.';
  throw new SettingsError([{ where: `${file}:${line}`, message }]);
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
