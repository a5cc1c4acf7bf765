import type { Response } from "express";

/** Sends JSON that is part of a first load. `gzipped` is called only if the caller takes gzip. */
export async function sendCompressedJson(
  response: Response,
  body: string | Buffer,
  gzipped: () => Buffer | Promise<Buffer>,
): Promise<void> {
  response.vary("Accept-Encoding").type("json");
  if (response.req.acceptsEncodings("gzip")) response.set("Content-Encoding", "gzip").send(await gzipped());
  else response.send(body);
}
