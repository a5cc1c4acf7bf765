/** The roles' gifts have no events of their own, so each is told from the events that it leaves. */
import { distanceBetween, type FighterView, fighterRules, HitCause, type RaidEvent, type Role } from "@matchblade/sim";
import { ROLE_CONTENT, roleOf } from "../content/roles.ts";
import type { RelicShows } from "./relic-shows.ts";
import { isMine, type Scene } from "./scene.ts";
import { TINT } from "./tints.ts";

const SHIELD_SECONDS = 0.6;

/** In a replay from before turns had a calm, roles had no gifts. */
function hasGifts({ view }: Scene): boolean {
  return view.turn.calmEndTick > 0;
}

/** The Bulwark whose gift covers a fighter. */
export function bulwarkOver(scene: Scene, fighter: FighterView): FighterView | undefined {
  return scene.view.fighters.find(
    (other) =>
      hasGifts(scene) &&
      roleOf(other) === "bulwark" &&
      !other.downed &&
      distanceBetween(other, fighter) <= fighterRules(scene.rules, other).roles.bulwark.range,
  );
}

type IsGift = (event: RaidEvent, owner: FighterView, events: readonly RaidEvent[], scene: Scene) => boolean;

const IS_GIFT: Record<Role, IsGift> = {
  bulwark(event, owner, _events, scene) {
    const victim = event.kind === "hit" && event.cause === HitCause.Enemy && scene.view.fighters[event.target - 1];
    return !!victim && bulwarkOver(scene, victim) === owner;
  },
  sapper: (event, { id }, events) =>
    event.kind === "bombLobbed" &&
    event.by === id &&
    events.some((other) => other.kind === "bombStrengthened" && other.bomb === event.bomb),
  weaver: (event, { id }, events) =>
    event.kind === "match" &&
    event.by === id &&
    events.some((other) => other.kind === "guardStripped" && other.tile === event.tile),
  mender: (event, { id }, events) =>
    event.kind === "healed" && event.by === id && events.some(({ kind }) => kind === "turnEnded"),
};

/** Raises the sign of each role whose gift acted in these events. */
export function showGifts(scene: Scene, shows: RelicShows, events: readonly RaidEvent[]): void {
  for (const owner of hasGifts(scene) ? scene.view.fighters : []) {
    const role = roleOf(owner);
    const gifts = role ? events.filter((event) => IS_GIFT[role](event, owner, events, scene)) : [];
    if (!role || gifts.length === 0) continue;
    const actor = scene.actors.of(owner.id);
    const isOwn = isMine(scene, owner.id);
    shows.raiseIcon(scene, actor, ROLE_CONTENT[role].sign, isOwn ? 0.6 : 0.42);
    scene.playSound(ROLE_CONTENT[role].sound, actor.x, isOwn ? 0.8 : 0.35);
    for (const event of gifts) {
      if (event.kind === "hit") shows.shelter(scene, scene.actors.of(event.target), TINT.steel, SHIELD_SECONDS);
    }
  }
}
