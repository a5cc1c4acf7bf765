import { join } from "node:path";
import { picturePath } from "@matchblade/protocol";
import { readReplay, writeReplay } from "@matchblade/protocol/replay";
import { defaultRules } from "@matchblade/sim";
import { repositoryRoot, waitFor } from "@matchblade/testing";
import { describe, expect, test } from "vitest";
import { begin, ticksPass, useServer } from "../../testing/test-server.ts";
import { verifyReplay } from "../persistence/replays/verify.ts";
import { loadPack } from "../settings/index.ts";

const MOTH = "lantern-moth";
const { rules, pictures, packs } = loadPack(join(repositoryRoot, "docs/examples", MOTH))!.settings;
const [[pictureId, picture]] = pictures;
const site = useServer();

const get = (path: string) => fetch(site.url + path);
const bytesOf = async (response: Response) => new Uint8Array(await response.arrayBuffer());
const isPicture = (bytes) => Buffer.from(bytes).equals(picture);

function install(server = {}) {
  site.set({ server });
  Object.assign(site.settings, { rules, pictures, packs });
}

function uninstall() {
  site.set({});
  Object.assign(site.settings, { pictures: new Map() });
}

async function replayOf(player) {
  const { resultId } = site.roomOf(player).recording.raid!;
  await ticksPass(player, 5);
  site.roomOf(player).close("closed");
  return waitFor("the replay", async () => {
    const response = await get(`api/replays/${resultId}`);
    return response.status === 200 && bytesOf(response);
  });
}

test("a raid and its replay keep their picture after the pack is removed, and a stock replay has none", async () => {
  install();
  const [[moth], [stock]] = await Promise.all([site.fight(1, { bossId: MOTH }), site.fight(1, { bossId: "brood" })]);
  await waitFor("the stored picture", async () => (await site.server.store.ask("storedPictures", [pictureId])).size);
  uninstall();
  const response = await get(picturePath(pictureId));
  expect([response.headers.get("content-type"), isPicture(await bytesOf(response))]).toEqual(["image/png", true]);
  for (const id of ["0".repeat(32), "moth.png"]) expect((await get(picturePath(id))).status).toBe(404);

  const [file, stockFile] = await Promise.all([replayOf(moth), replayOf(stock)]);
  const replay = readReplay(file);
  expect(isPicture(replay.pictures.get(replay.rules.bosses[MOTH].picture))).toBe(true);
  expect(verifyReplay(replay)).toMatchObject({ verified: true });
  expect(readReplay(stockFile).pictures.size).toBe(0);

  const withPicture = (bytes) => readReplay(writeReplay(replay.header, [], new Map([[pictureId, bytes]])));
  const otherPicture = withPicture(picture.with(100, picture[100] ^ 1)).pictures;
  expect(verifyReplay({ ...replay, pictures: otherPicture })).toMatchObject({ problem: "altered" });
  const huge = picture.with(16, 1);
  expect(() => withPicture(huge)).toThrow(/pictures cannot be shown/);
});

test("a pack whose boss is hidden is named only during its event, and no other event gives the boss away", async () => {
  const during = (start, boss) => ({ name: "Cup", start, end: "2999-01-02", boss });
  install({ hiddenBosses: [MOTH], events: { moth: during("2999-01-01", MOTH), brood: during("2000-01-01", "brood") } });
  expect(await (await get("api/info")).json()).toMatchObject({ packs: [] });
  const [early] = await site.lobby(1, { event: "brood", bossId: undefined });
  expect(Object.keys(early.link.rules.bosses)).toEqual(Object.keys(defaultRules.bosses));

  install({ hiddenBosses: [MOTH, "mirror"], events: { moth: during("2000-01-01", MOTH) } });
  expect(await (await get("api/info")).json()).toMatchObject({ packs: [{ ...packs[0].credits, bosses: [MOTH] }] });
  const [{ link }] = await site.fight(1, { event: "moth", bossId: undefined });
  expect([link.state.bossId, link.rules.bosses.mirror, link.rules.journey]).toEqual([MOTH, undefined, {}]);
});

describe("with as many packs as fit", () => {
  const ids = Array.from({ length: 26 }, (_, at) => `moth-${at}`);
  const moth = rules.bosses[MOTH];
  const bossOf = (id) => ({ ...moth, attacks: { ...moth.attacks, mites: { ...moth.attacks.mites, minion: id } } });
  const crowded = {
    ...rules,
    bosses: { ...defaultRules.bosses, ...Object.fromEntries(ids.map((id) => [id, bossOf(id)])) },
    minions: {
      ...defaultRules.minions,
      ...Object.fromEntries(ids.map((id) => [id, { ...rules.minions["glow-mite"] }])),
    },
  };
  const knows = ({ bosses, minions }, id) =>
    expect([bosses[id], minions[id]]).toEqual([crowded.bosses[id], crowded.minions[id]]);

  async function firstJoinBytes(options) {
    const { totals } = site.server.services;
    const before = totals.bytesOut;
    await site.lobby(1, { rulesStore: { read() {}, write() {} }, ...options });
    return totals.bytesOut - before;
  }

  test("a first join grows by little more than their names and looks", async () => {
    const stock = await firstJoinBytes({});
    site.settings.rules = crowded;
    expect((await firstJoinBytes({ bossId: ids[3] })) / stock).toBeLessThan(1.4);
  });

  test("a party, a latecomer and a gauntlet have in full each boss that they can meet", async () => {
    site.settings.rules = crowded;
    const [first] = await site.lobby(1, { bossId: ids[0] });
    const inLobby = first.link.rules;
    knows(inLobby, ids[0]);
    expect(Object.keys(inLobby.minions)).toEqual(Object.keys(crowded.minions));
    first.link.send("choose", { bossId: ids[1] });
    await waitFor("the choice", () => first.link.state.bossId === ids[1]);
    await begin([first]);
    knows(inLobby, ids[1]);
    knows((await site.join({ raidId: first.link.raidId }, { spectate: true })).link.rules, ids[1]);

    const [{ link }] = await site.fight(1, { mode: "gauntlet" });
    for (const id of ids) knows(link.rules, id);
  });
});

describe("with every stock boss hidden", () => {
  const hiddenBosses = Object.keys(defaultRules.bosses);

  test("the server lists, offers and plays only the pack's boss", async () => {
    install({ hiddenBosses });
    const info: any = await (await get("api/info")).json();
    expect(info.bosses.map(({ id }) => id)).toEqual([MOTH]);
    expect(info.packs).toEqual([{ ...packs[0].credits, bosses: [MOTH] }]);
    expect((await site.reserve("create/raid", { bossId: "gardener" })).reason).toBe("badRequest");

    const quick = await site.join("quick");
    await begin([quick]);
    expect([quick.link.state.bossId, Object.keys(quick.link.rules.bosses)]).toEqual([MOTH, [MOTH]]);
  });

  test("a lobby moves on from its boss, while a raid keeps its own and the journey its practice boss", async () => {
    const [[waiting], [fighting]] = await Promise.all([site.lobby(1), site.fight(1, { bossId: "brood" })]);
    install({ hiddenBosses });
    await waitFor("the pack's boss", () => waiting.link.state.bossId === MOTH);
    await ticksPass(fighting, 2);
    expect(fighting.link.rules.bosses[fighting.link.state.bossId].name).toBe(defaultRules.bosses.brood.name);

    const { link } = await site.join({ create: "private" }, { journey: "bomb" });
    await waitFor("the first fight", () => link.state.stage === "fighting");
    expect(link.rules.bosses[link.state.bossId].name).toBe(defaultRules.bosses.practice.name);
    expect(await site.reserve("create/raid", { journey: "eggs" })).toMatchObject({ textCode: "noSuchFight" });
  });
});
