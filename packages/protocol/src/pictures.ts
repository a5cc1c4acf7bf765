/** The pictures and credits that packs bring. Rules name each picture by an id, which is the start of its SHA-256 in hex. */
import type { BossRules, MinionRules, Rules } from "@matchblade/sim";

export const PICTURE_ID_LENGTH = 32;
export const MAX_PICTURE_BYTES = 500_000;
export const MAX_PICTURE_PIXELS = 1024;

/** What a client needs in order to draw a boss. */
export type BossAppearance = Pick<
  BossRules,
  "look" | "picture" | "hue" | "saturation" | "brightness" | "width" | "height"
>;

export function appearanceOf({ look, picture, hue, saturation, brightness, width, height }: BossRules): BossAppearance {
  return { look, picture, hue, saturation, brightness, width, height };
}

/** What a pack says of itself, as plain text. All but the name may be "". */
export type PackCredits = Record<"name" | "author" | "description" | "licence" | "version", string>;

export function isPictureId(text: unknown): text is string {
  return typeof text === "string" && text.length === PICTURE_ID_LENGTH && /^[0-9a-f]+$/.test(text);
}

/** A picture's path, relative to the server's address. */
export function picturePath(id: string): string {
  return `api/pictures/${id}`;
}

/** A boss, the minions that it summons, and those that they hatch into. */
export function enemiesOf({ bosses, minions }: Rules, bossId: string): (BossRules | MinionRules)[] {
  const boss = bosses[bossId];
  const ids = new Set(Object.values(boss.attacks).flatMap((attack) => ("minion" in attack ? attack.minion : [])));
  // A set's loop also visits what is added during it.
  for (const id of ids) if (minions[id]?.hatchTicks > 0) ids.add(minions[id].hatchesInto);
  return [boss, ...[...ids].flatMap((id) => (Object.hasOwn(minions, id) ? minions[id] : []))];
}
