import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { UsageError } from "../exit.ts";
import { settingsReader } from "../settings.ts";

/** The most that the rules allow. */
const MAX_NAME_LENGTH = 40;
const MAX_ID_LENGTH = 24;

function template(id: string, name: string): string {
  return `# A Matchblade pack. "matchblade pack try" plays it, and the manual's page on packs explains it.
version: 3 # The format of this file.

# Players see these.
name: ${JSON.stringify(name)}
author: ""
description: ""
licence: ""
packVersion: "1.0"

rules:
  bosses:
    ${id}:
      name: ${JSON.stringify(name)}
      blurb: Swings at whoever is near, and shakes the floor. Step out of the one, and leap the other.
      # A stock figure, recoloured. For your own, add a PNG or WebP file and "picture: boss.png".
      look: charger
      hue: 180
      # For each fighter. Bombs hurt the heart, and blades hurt the guard's health.
      heart: 36
      health: 620
      # 20 ticks are a second, and a size is in tiles.
      enrageTicks: 4800
      attacks:
        swipe: { pattern: sweep, range: 1.6, size: 3, arcDegrees: 120, damage: 30, weight: 3 }
        quake: { pattern: wave, size: 10, width: 0.5, cooldownTicks: 130, damage: 24, weight: 3 }
        rocks: { pattern: slam, at: everyone, size: 1.2, cooldownTicks: 120, damage: 26, weight: 2 }
        rush: { pattern: charge, size: 14, speed: 0.7, cooldownTicks: 110, damage: 34, weight: 3 }
        cracks: { pattern: cross, at: everyone, cooldownTicks: 160, damage: 26, weight: 3 }
      # A phase begins when the heart falls to its share, and adds attacks.
      phases:
        - { heartShare: 1, adds: [swipe, quake, rocks] }
        - { heartShare: 0.66, adds: [rush], resistancePercent: 25, restTicks: 12 }
        - { heartShare: 0.33, adds: [cracks], resistancePercent: 50, restTicks: 8 }
`;
}

/** An id that follows the name, and that neither the game nor an installed pack has. */
function freeId(name: string, taken: object): string {
  const letters = name.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "");
  const base = (letters.match(/[a-z][a-z0-9]*|(?<=[a-z].*)\d+/g) ?? ["boss"]).join("-").slice(0, MAX_ID_LENGTH - 3);
  let id = base;
  for (let count = 2; Object.hasOwn(taken, id) || id === "all"; count++) id = `${base}-${count}`;
  return id;
}

export async function newPack(given: string): Promise<void> {
  const { server, rules } = (await settingsReader({}))().settings;
  const isPath = /[/\\]/.test(given);
  const folder = isPath ? given : join(server.packsDir, given);
  const fileName = isPath ? basename(resolve(given)) : given;
  if (!/^[\p{L}\p{N}]\P{Cc}*$/u.test(fileName) || fileName.length > MAX_NAME_LENGTH) {
    throw new UsageError(`A pack's name starts with a letter or a digit, and has up to ${MAX_NAME_LENGTH} characters.`);
  }
  if (existsSync(folder)) throw new UsageError(`${folder} exists already, and was left as it is.`);
  const name = fileName.replace(/[-_]+/g, " ").replace(/(?<=^| )\p{Ll}/gu, (first) => first.toUpperCase());
  const file = join(folder, "pack.yaml");
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(file, template(freeId(fileName, rules.bosses), name), { flag: "wx" });
  } catch (error) {
    throw new UsageError(`${file} cannot be written: ${(error as Error).message}`);
  }
  console.log(`Wrote ${file}. Play it with: matchblade pack try ${/\s/.test(folder) ? `"${folder}"` : folder}`);
}
