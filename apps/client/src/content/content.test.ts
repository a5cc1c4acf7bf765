import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { RaidError, SENTENCES } from "@matchblade/protocol";
import { ATTACK_PATTERNS, defaultRules, MAX_FIGHTERS, REFUSALS, ROLES, WEAPONS } from "@matchblade/sim";
import { expect, test } from "vitest";
import { TUMORS } from "../art/tumors.ts";
import { MECHANICS } from "../bosses/index.ts";
import { BREAK_EFFECTS } from "../sound/effects.ts";
import { TUNES } from "../sound/tunes.ts";
import { sceneryOf } from "./arenas.ts";
import { latestBanner } from "./banners.ts";
import { patternContent } from "./boss-stances.ts";
import { bossPuppet } from "./bosses.ts";
import { outfitOf } from "./figures.ts";
import { refusalText } from "./refusals.ts";
import { errorText, sentenceText } from "./sentences.ts";
import { weaponContent } from "./weapons.ts";

// That each id has an entry is checked by the compiler.
test("no two weapons, wind-ups, roles or seats look alike, and each tumor tier has art and a sound", () => {
  expect(new Set(WEAPONS.map((weapon) => weaponContent(weapon).picture)).size).toBe(WEAPONS.length);
  const windups = ATTACK_PATTERNS.map((pattern) => JSON.stringify(patternContent(pattern, MECHANICS).windup));
  expect(new Set(windups).size).toBe(ATTACK_PATTERNS.length);
  expect(new Set([0, 1, 2, 3].map((seat) => outfitOf({ seat }).helm)).size).toBe(MAX_FIGHTERS);
  expect(new Set(ROLES.map((_, role) => outfitOf({ seat: 0, role }).helm)).size).toBe(ROLES.length);
  expect([TUMORS.length, BREAK_EFFECTS.length]).toEqual(Array(2).fill(defaultRules.tumors.tiers.length));
});

test("no two raid bosses share a figure, an arena or a tune, and each tune has sixteen whole bars", () => {
  const bosses = Object.values(defaultRules.bosses).filter(({ practice }) => !practice);
  const tunes = bosses.map(({ look }) => TUNES[look]);
  const parts = [bosses.map((boss) => bossPuppet(boss.look)), bosses.map(({ arena }) => sceneryOf(arena.look)), tunes];
  for (const part of parts) expect(new Set<object>(part).size).toBe(bosses.length);
  for (const { chords, melody } of tunes) {
    expect(chords).toHaveLength(16);
    expect(melody.map((bar) => bar.join(" "))).toEqual(Array(16).fill(expect.stringMatching(/^\d\d( (\d\d|-)){7}$/)));
  }
});

test("the server's sentence is chosen by its code, and shown as sent when the code is unknown", () => {
  const text = "As sent.";
  expect(sentenceText({ text, textCode: "leaderOnly" })).toBe(SENTENCES.leaderOnly);
  expect(sentenceText({ text, textCode: "noSuchBossAmong", values: { bossIds: "brood" } })).toMatch(
    /no such boss.*brood/,
  );
  expect(errorText(new RaidError("gone", { text, textCode: "noSuchRecord" }))).toBe(SENTENCES.noSuchRecord);
  for (const textCode of [undefined, "fromTheFuture", "constructor", "noSuchBossAmong"]) {
    expect(sentenceText({ text, textCode })).toBe(text);
  }
  expect(refusalText(REFUSALS.length)).toMatch(/\w/);
  expect(latestBanner([{ kind: "eclipse" } as any])).toBeUndefined();
});

test("outside the pictures and this folder, no code names a weapon", () => {
  const root = join(import.meta.dirname, "..");
  const anyWeapon = new RegExp(`\\b(${WEAPONS.join("|")})\\b`, "i");
  const naming = readdirSync(root, { recursive: true, encoding: "utf8" })
    .filter((path) => /\.(tsx?|css)$/.test(path) && !/^content|\.test\.|^art.items/.test(path))
    .filter((path) => anyWeapon.test(readFileSync(join(root, path), "utf8")));
  expect(naming).toEqual([]);
});
