/** Which of the journey's fights a party can play, and when a friend's arrival starts one again. */
import { type RaidChoices, type RaidKind, type Sentence, sentence } from "@matchblade/protocol";
import type { JourneyFight } from "@matchblade/sim";
import { withoutHiddenBosses } from "../settings/index.ts";
import type { Party, PartyEnv } from "./party.ts";

type Settings = PartyEnv["settings"];

/** With less than this share of the heart left, a friend watches the end of the fight and joins the next. */
const NEARLY_WON_SHARE = 0.25;

/** In order. A hidden boss takes its fights with it, except a practice boss, which the journey begins with. */
export function offeredFights({ server, rules }: Settings): ({ id: string } & JourneyFight)[] {
  const { bosses } = withoutHiddenBosses(rules, server.hiddenBosses);
  return Object.entries(rules.journey)
    .filter(([, { offered, boss }]) => offered && (Object.hasOwn(bosses, boss) || rules.bosses[boss].practice))
    .map(([id, fight]) => ({ id, ...fight }));
}

/** Whether these wishes name something that an event, the daily raid or a journey fight decides for the party. */
export function namesFight({ bossId, difficulty, pacts = [] }: RaidChoices): boolean {
  return Boolean(bossId !== undefined || difficulty || pacts.length > 0);
}

function namesRaid(wishes: RaidChoices): boolean {
  return Boolean(wishes.mode || wishes.event) || namesFight(wishes);
}

/** The fight that a party is left with after these wishes, if any. Choosing anything of a raid leaves the journey. */
export function wantedFight(before: RaidChoices, wishes: RaidChoices): string | undefined {
  return wishes.journey ?? (namesRaid(wishes) ? undefined : before.journey);
}

/** Why the fight that these wishes name cannot be played in a room of this kind. */
export function journeyRefusal(settings: Settings, kind: RaidKind, wishes: RaidChoices): Sentence | undefined {
  if (kind === "public") return sentence("journeyIsPrivate");
  if (namesRaid(wishes)) return sentence("journeyIsFixed");
  const ids = offeredFights(settings).map(({ id }) => id);
  return ids.includes(wishes.journey ?? "") ? undefined : sentence("noSuchFight", { fightIds: ids.join(", ") || "–" });
}

export function beginsAtOnce({ journey, gather }: RaidChoices): boolean {
  return Boolean(journey) && !gather;
}

/** The last fight is followed by itself. */
export function fightAfter(settings: Settings, id: string): string {
  const ids = offeredFights(settings).map((fight) => fight.id);
  return ids[ids.indexOf(id) + 1] ?? id;
}

/** A party's size is fixed for a raid, so a friend can join a journey fight only if it starts again. */
export function restartsForFriend({ running, stage }: Party, { capacity }: PartyEnv): boolean {
  if (!running?.raid.journeyId || stage !== "fighting" || capacity.draining) return false;
  const { heart, maxHeart } = running.raid.boss;
  return heart > maxHeart * NEARLY_WON_SHARE;
}
