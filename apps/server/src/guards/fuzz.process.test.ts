import { FAILURES, PROTOCOL_VERSION, takeVerdict } from "@matchblade/protocol";
import { joinRaid, requestJson } from "@matchblade/protocol/link";
import { blankInput } from "@matchblade/sim";
import { serve, waitFor } from "@matchblade/testing";
import { expect, test } from "vitest";
import { buildClient } from "../../../cli/launcher/build.js";
import { Junk } from "../../testing/junk.ts";
import { RawClient, rawHttp, statusOf } from "../../testing/raw-client.ts";

const SEED = 6;
const SOCKETS = 240;
/** Well inside a socket's burst, so that each frame is read and judged. */
const FRAMES_PER_SOCKET = 80;
const REQUESTS = 1200;
const AT_ONCE = 4;

async function repeat(count: number, work: () => Promise<void>) {
  await Promise.all(
    Array.from({ length: AT_ONCE }, async () => {
      for (let done = 0; done < count / AT_ONCE; done++) await work();
    }),
  );
}

test(`20,000 bad frames and requests crash nothing, and a raid beside them plays on (seed ${SEED})`, async () => {
  // Some of the requests ask for the pages.
  await buildClient();
  const server = await serve({ settings: { server: { countdownSeconds: 0, overloadPercent: 100 } } });
  const { url } = server;
  const troubles: unknown[] = [];
  const link = await joinRaid(
    { create: "private" },
    {
      url,
      bossId: "practice",
      bots: false,
      onDrop: (_, reason) => void troubles.push(reason),
      onEnd: (_, error) => void troubles.push(error),
      onPatch: ({ state }) => void (takeVerdict(state) === false && troubles.push("desync")),
    },
  );
  // It stands still, so that the fight outlasts the test.
  const fidget = setInterval(() => link.sendInput({ ...blankInput(), moveX: link.state.tick % 2 ? 1 : -1 }), 1000);
  link.send("ready", { ready: true });
  await waitFor("the fight", () => link.state.tick > 0);
  const ticks = [link.state.tick];

  const frames = new Junk(SEED);
  await repeat(SOCKETS, async () => {
    // Each is a new guest, since a guest's allowance of frames outlives its socket.
    const seat = await requestJson<any>({ url }, "matchmake/joinOrCreate/raid", { version: PROTOCOL_VERSION });
    const raw = await new RawClient(url, seat).join();
    for (let sent = 1; sent < FRAMES_PER_SOCKET; sent++) raw.send(frames.refusedFrame());
    raw.send(frames.brokenFrame());
    expect(await raw.closed).toBe(FAILURES.badFrames.closeCode);
  });

  ticks.push(link.state.tick);

  const requests = new Junk(SEED);
  await repeat(REQUESTS, async () => {
    const request = requests.request();
    expect(statusOf(await rawHttp(server.port, request)), String(request)).toBeLessThan(500);
  });

  ticks.push(link.state.tick);

  expect(new Set(ticks).size, "the raid advanced during each flood").toBe(3);
  clearInterval(fidget);
  const metrics = await (await fetch(`${url}/metrics`)).text();
  const refused = [...metrics.matchAll(/^matchblade_refusals_total\S* (\d+)$/gm)].reduce(
    (sum, [, count]) => sum + Number(count),
    0,
  );
  expect(refused).toBeGreaterThan(SOCKETS * FRAMES_PER_SOCKET);
  expect(troubles).toEqual([]);
  expect(server.output()).not.toMatch(/"level":(50|60|"error"|"fatal")|\n\s+at /);
  link.abandon();
  await server.stop();
});
