import { once } from "node:events";
import { createServer, get, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { waitFor } from "@matchblade/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { Downloads } from "./downloads.ts";

const LONG = 16 * 1024 * 1024;

test("stalled downloads share one copy, hold a bounded total, and give way to one that moves", async () => {
  let nowMs = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => nowMs);
  const downloads = new Downloads();
  const sent: Uint8Array[] = [];
  const server = createServer(({ url }, response) => {
    const [, length, fill] = url!.split("/").map(Number);
    sent.push(new Uint8Array(length).fill(fill));
    if (!downloads.send(sent.at(-1) as any, response, () => {})) response.writeHead(503).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const stall = async (fill: number) => {
    const [response] = (await once(get(`${url}/${LONG}/${fill}`), "response")) as [IncomingMessage];
    return response.on("error", () => {}).statusCode;
  };
  const download = async (length: number) => Buffer.from(await (await fetch(`${url}/${length}/9`)).bytes());

  for (let count = 0; count < 5; count++) await stall(1);
  expect(downloads.heldBytes).toBe(LONG);
  expect([await stall(2), await stall(3), await stall(4), await stall(5)]).toEqual([200, 200, 200, 503]);
  expect(await download(100_000)).toHaveLength(100_000);

  // The others count as stalled only once the kernel's buffers are full.
  const downloadLater = async () => {
    nowMs += 6000;
    return (await download(LONG)).equals(Buffer.alloc(LONG, 9));
  };
  await expect.poll(downloadLater).toBe(true);
  clock.mockRestore();
  server.closeAllConnections();
  await waitFor("the memory to be let go", () => downloads.heldBytes === 0);
  await waitFor("every file to be freed", () => sent.every(({ length }) => length === 0));
});
