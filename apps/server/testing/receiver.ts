import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** A webhook's receiver on loopback. `answer` is given each post's number, from 1, and may leave it unanswered. */
export async function startReceiver(answer = (response: ServerResponse, _count: number): unknown => response.end()) {
  const posts: { headers: IncomingHttpHeaders; body: string; json: any; atMs: number }[] = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    answer(response, posts.push({ headers: request.headers, body, json: JSON.parse(body), atMs: Date.now() }));
  }).listen(0, "127.0.0.1");
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, "listening");
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/hook/sesame`, posts };
}
