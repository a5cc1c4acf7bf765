/** What each event looks and sounds like. */

import {
  BOSS_ID,
  Control,
  distanceBetween,
  type EventKind,
  type EventOf,
  type FighterView,
  Gem,
  isHelper,
  MAX_FIGHTERS,
  manhattan,
  Outcome,
  type RaidEvent,
  REFUSALS,
  SWAP_REFUSALS,
  tileMiddle,
} from "@matchblade/sim";
import { rgb } from "../art/colour.ts";
import { JEWELS } from "../art/gems.ts";
import { BOMB, STRONG_BOMB } from "../art/items.ts";
import { entryOf } from "../content/lookup.ts";
import { minionPuppet } from "../content/minions.ts";
import { signatureContent } from "../content/signatures.ts";
import { t } from "../language/text.ts";
import type { FloorPoint } from "./frame.ts";
import { showGifts } from "./gifts.ts";
import { showHit } from "./hits.ts";
import { byId } from "./interpolation.ts";
import { PARTICLES } from "./particles.ts";
import { atCreature, atTile, isOfInterest, type Show, shout } from "./placing.ts";
import { showRelic } from "./relic-effects.ts";
import { isMine, isTile, middleX, middleZ, type Scene } from "./scene.ts";
import { threatContent } from "./threat-styles.ts";
import { GEM_TINTS, SEAT_TINTS, TINT } from "./tints.ts";
import type { WorldRenderer } from "./world-renderer.ts";

/** A major pentatonic scale, climbed by each cascade. */
const CASCADE_PITCHES = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3, 2];

/** A placeholder for events that `showEvents` merges into one effect for each frame. */
function shownTogether(): void {}

/** A match of four gets rays, and one of five or more a fanfare too. */
function showMatch(scene: Scene, event: EventOf<"match">, place: FloorPoint, world: WorldRenderer): void {
  const { by, gem, size, cascade } = event;
  const sound = size > 4 ? "greatMatch" : size > 3 ? "bigMatch" : "match";
  scene.playSound(sound, place.x, isMine(scene, by) ? 1 : 0.55, CASCADE_PITCHES[Math.min(cascade, 5)]);
  if (size < 4) return;
  const tint = GEM_TINTS[gem];
  const reach = Math.min(size, 7) * 1.6 - 3.6;
  world.light.burst(scene, { place, tint, reach, seconds: size > 4 ? 1.2 : 0.7, spotlit: false });
  scene.particles.emit(PARTICLES.ring, tint, place.x, 0, place.z, { scale: reach * 0.7 });
  if (!isOfInterest(scene, by)) return;
  // The bomb takes the match's own tile, so the number takes an empty one beside it.
  const { board } = scene.view;
  const hole = board.gems.findIndex(
    (each, tile) => each === Gem.None && board.tiers[tile] === 0 && manhattan(board, tile, event.tile) === 1,
  );
  const where = hole < 0 ? place : { ...tileMiddle(board, hole), stays: true };
  scene.floaters.add(scene.now, { ...where, y: 0, text: `x${size}`, tint: TINT.gold, scale: 1.45, seconds: 1.3 });
  scene.particles.emit(PARTICLES.sparks, tint, place.x, 0.3, place.z, { count: size * 4, scale: 1.3 });
  scene.shake(size > 4 ? 0.5 : 0.25);
}

/** The helper bot who picked up a bomb from this tile for a person, if one did. */
function giverOf({ view }: Scene, { by, tile }: EventOf<"bombTaken">): FighterView | undefined {
  const taker = view.fighters[by - 1];
  if (!taker || taker.control === Control.Bot) return undefined;
  const place = tileMiddle(view.board, tile);
  const near = Math.min(1, distanceBetween(taker, place));
  return view.fighters.find((bot) => isHelper(view, bot) && distanceBetween(bot, place) < near);
}

function showLastBlow(scene: Scene, world: WorldRenderer): void {
  const place = scene.actors.of(BOSS_ID);
  world.boss.die(scene);
  world.light.burst(scene, { place, tint: TINT.heart, reach: 13, seconds: 3, spotlit: true });
  scene.playSound("victory");
}

/** The events of a boss's own mechanic are in `bosses/`. */
const EVENT_EFFECTS: { [Kind in EventKind]?: Show<EventOf<Kind>, WorldRenderer> } = {
  swap: (scene, { by, from, to }, world) => {
    world.gems.swapped(scene, from, to);
    world.gemMarks.swapped(by - 1, from, to);
  },
  setUp: atCreature((scene, { by }, { x }, world) => {
    world.gemMarks.setUp(scene, by - 1);
    scene.playSound("setUp", x, isMine(scene, by) ? 1 : 0.55);
  }),
  refused: atCreature((scene, event, _place, world) => {
    if (!isMine(scene, event.by)) return;
    if (SWAP_REFUSALS.some((refusal) => refusal === REFUSALS[event.reason])) world.gems.takeBack(scene);
    scene.playSound("refused");
  }),
  match: atTile(showMatch),
  gemCleared: (scene, event, world) => world.gems.cleared(scene, event.tile, event.gem),
  slide: (scene, event, world) => {
    world.gems.slid(scene, event.column, event.holes);
    scene.playSound("slide", event.column);
  },
  reshuffle: (scene, _event, world) => {
    world.gems.reshuffled(scene);
    scene.playSound("reshuffle");
  },
  clashSignalled: (scene) => scene.playSound("horn"),
  clashBegan: (scene) => scene.playSound("clash"),
  turnEnded: (scene) => scene.playSound("calm"),
  bombMade: atTile((scene, event, { x }, world) => {
    world.bombs.arrive(scene, { id: event.bomb, startAt: scene.now + world.gems.popDelay(scene) });
    scene.playSound("fuse", x);
  }),
  bombLobbed: atCreature((scene, event, actor, world) => {
    const { x, z } = actor;
    actor.lobbedAt = scene.now;
    world.bombs.arrive(scene, { id: event.bomb, startAt: scene.now, from: { x, z } });
    scene.playSound("lob", x);
  }),
  bombTaken: atCreature((scene, event, actor, world) => {
    const { x, z } = actor;
    const giver = giverOf(scene, event);
    if (giver) {
      const hands = scene.actors.of(giver.id);
      hands.lobbedAt = scene.now;
      world.relics.fly(scene, BOMB, SEAT_TINTS[giver.seat], hands, actor);
    }
    if (event.by > MAX_FIGHTERS) shout(scene, actor, t("Stolen!"), TINT.summons);
    else if (isOfInterest(scene, event.by))
      scene.floaters.add(scene.now, {
        text: `+${event.damage}`,
        tint: TINT.gold,
        x,
        y: actor.y + actor.height * 0.5,
        z,
        scale: 0.9,
        icon: BOMB,
      });
    scene.particles.emit(PARTICLES.twinkle, TINT.gold, x, 0.2, z, { count: 4 });
    scene.playSound(
      event.by > MAX_FIGHTERS ? "stolen" : giver ? "handed" : "pickup",
      x,
      isMine(scene, event.by) ? 1 : 0.5,
    );
  }),
  blast: shownTogether,
  heartHit: shownTogether,
  tumorSown: (scene, event, world) => world.tumors.sown(scene, event.tile, event.tier),
  tumorDamaged: (scene, event, world) => world.tumors.damaged(scene, event.tile, event.tier),
  tumorLayerBroken: (scene, event, world) => world.tumors.layerBroken(scene, event.tile, event.tier),
  tumorDestroyed: atTile((scene, _event, { x, z }) =>
    scene.particles.emit(PARTICLES.twinkle, TINT.growth, x, 0.3, z, { count: 10, scale: 1.3 }),
  ),
  tumorDeflected: atCreature((scene, event, { x, z }) => {
    const atX = (middleX(scene, event.tile) * 2 + x) / 3;
    const atZ = (middleZ(scene, event.tile) * 2 + z) / 3;
    scene.particles.emit(PARTICLES.sparks, TINT.flame, atX, 0.6, atZ, { count: 8 });
    if (isMine(scene, event.by))
      scene.floaters.add(scene.now, { text: t("Clang!"), tint: TINT.muted, x: atX, y: 0.8, z: atZ, seconds: 0.6 });
    scene.playSound("deflect", atX, isMine(scene, event.by) ? 1 : 0.4);
  }),
  hit: (scene, event) => showHit(scene, event),
  immune: atCreature((scene, event, actor) => {
    const { x } = actor;
    if (isOfInterest(scene, event.by)) shout(scene, actor, t("Immune"), TINT.gold, 0.7);
    scene.playSound("immune", x, isMine(scene, event.by) ? 1 : 0.3);
  }),
  thrown: atCreature((scene, event, actor) => {
    const { x } = actor;
    actor.threwAt = scene.now;
    scene.playSound("throw", x, isMine(scene, event.by) ? 1 : 0.5);
  }),
  itemLanded: atTile((scene, _event, { x, z }) => {
    scene.particles.emit(PARTICLES.sparks, TINT.dust, x, 0.4, z, { count: 5 });
    scene.playSound("land", x, 1, 1.3);
  }),
  impaled: atCreature((scene, event, actor) => {
    const { x } = actor;
    if (event.head === 1 && (event.target === BOSS_ID || isOfInterest(scene, event.target)))
      shout(scene, actor, t("Turned!"), TINT.white);
    scene.playSound("impale", x);
  }),
  pinned: atCreature((scene, _event, actor) => {
    const { x, z } = actor;
    shout(scene, actor, t("Pinned!"), TINT.gold);
    scene.particles.emit(PARTICLES.ring, TINT.gold, x, 0, z, { scale: actor.width + 0.4 });
    scene.playSound("pin", x);
  }),
  pulledOut: atCreature((scene, _event, actor) => {
    const { x, z } = actor;
    scene.particles.emit(PARTICLES.twinkle, TINT.good, x, actor.y + actor.height * 0.5, z, { count: 6 });
    scene.playSound("pullOut", x);
  }),
  tossed: atCreature((scene, event, actor) => {
    const { x } = actor;
    scene.actors.of(event.by).threwAt = scene.now;
    scene.playSound("lob", x, 1, 0.7);
  }),
  downed: atCreature((scene, _event, { x, z }) => {
    scene.particles.emit(PARTICLES.ring, TINT.danger, x, 0, z, { scale: 1.6 });
    scene.playSound("downed", x);
  }),
  revived: atCreature((scene, _event, { x, z }) => {
    scene.particles.emit(PARTICLES.ring, TINT.good, x, 0, z, { scale: 1.6 });
    scene.particles.emit(PARTICLES.twinkle, TINT.good, x, 0.4, z, { count: 16, scale: 1.4 });
    scene.playSound("revived", x);
  }),
  minionSpawned: atCreature((scene, _event, actor) => {
    const { x, z } = actor;
    actor.bornAt = scene.now;
    scene.particles.emit(PARTICLES.dust, TINT.summons, x, 0.2, z, { count: 8, scale: 1.5 });
    scene.playSound("chitter", x, 1, 0.7);
  }),
  minionDied: atTile((scene, event, { x, z }) => {
    const { colour } = minionPuppet(scene.actors.minionKind(event.minionKind));
    const place = scene.actors.find(event.creature) ?? { x, z };
    scene.particles.emit(PARTICLES.debris, rgb(colour), place.x, 0.4, place.z, { count: 9 });
    scene.particles.emit(PARTICLES.dust, TINT.white, place.x, 0.3, place.z, { count: 7, scale: 1.6 });
    scene.playSound("squish", x);
  }),
  struck: (scene, event) => {
    const warning = byId(scene.view.warnings, event.warning) ?? byId(scene.previous.warnings, event.warning);
    if (warning) threatContent(scene, warning).strike?.(scene, warning);
  },
  crashed: atTile((scene, _event, { x, z }) => {
    scene.particles.emit(PARTICLES.impact, TINT.flame, x, 0.8, z, { scale: 2.4 });
    scene.particles.emit(PARTICLES.debris, TINT.dust, x, 0.6, z, { count: 14, scale: 1.3 });
    shout(scene, scene.actors.of(BOSS_ID), t("Dazed!"), TINT.gold);
    scene.playSound("crash", x);
    scene.shake(0.7);
  }),
  staggered: (scene, _event, world) => {
    const actor = scene.actors.of(BOSS_ID);
    world.light.burst(scene, { place: actor, tint: TINT.gold, reach: 7, seconds: 1.4, spotlit: true });
    scene.particles.emit(PARTICLES.shards, TINT.flame, actor.x, actor.height / 2, actor.z, { count: 26, scale: 1.9 });
    scene.particles.emit(PARTICLES.ring, TINT.heart, actor.x, 0, actor.z, { scale: 4 });
    scene.playSound("stagger", actor.x);
    scene.shake(0.6);
  },
  rose: (scene, _event, world) => world.boss.roar(scene),
  phaseBegan: (scene, _event, world) => world.boss.roar(scene),
  enraged: (scene, _event, world) => world.boss.roar(scene),
  fightBegan: (scene, _event, world) => world.boss.roar(scene),
  weakColourChanged: (scene, event) => {
    for (const [tile, gem] of scene.view.board.gems.entries()) {
      if (gem !== event.gem) continue;
      scene.particles.emit(PARTICLES.twinkle, GEM_TINTS[gem], middleX(scene, tile), 0.4, middleZ(scene, tile));
    }
    scene.playSound("weakColour");
  },
  bombStrengthened: atCreature((scene, event, actor) => {
    if (!isOfInterest(scene, event.by)) return;
    const lobbed = byId(scene.view.bombs, event.bomb);
    const { x, z } = lobbed ? tileMiddle(scene.view.board, lobbed.tile) : actor;
    const y = lobbed ? 0.8 : actor.y + actor.height + 0.3;
    const text = `+${event.gain}`;
    scene.floaters.add(scene.now, { text, tint: TINT.gold, x, y, z, scale: 1, icon: STRONG_BOMB, seconds: 1.2 });
    scene.playSound("strengthen", x, scene.local ? 1 : 0.5);
  }),
  healed: atCreature((scene, event, { x, y, z, height }) => {
    scene.particles.emit(PARTICLES.twinkle, TINT.good, x, y + height * 0.4, z, { count: 5 });
    if (!isOfInterest(scene, event.target)) return;
    const text = `+${event.health}`;
    scene.floaters.add(scene.now, { text, tint: TINT.good, x, y: y + height, z, scale: 0.7, icon: JEWELS[Gem.Health] });
  }),
  signatureBegan: (scene, event) => {
    const boss = scene.actors.of(BOSS_ID);
    const attack = Object.values(scene.boss.attacks)[event.attack];
    if (attack) shout(scene, boss, signatureContent(attack.pattern, scene.mechanics).name, TINT.dread, 1.6);
    scene.playSound("signature", boss.x);
  },
  partyHit: atTile((scene, _event, { x, z }) => {
    for (const delay of [0, 0.12]) {
      scene.particles.emit(PARTICLES.ring, TINT.danger, x, 0, z, { scale: scene.view.board.width, delay });
    }
    scene.floaters.add(scene.now, { text: t("Everyone is hit!"), tint: TINT.dread, x, y: 1, z, seconds: 1.5 });
    scene.playSound("partyHit", x);
    scene.shake(0.7);
  }),
  tumorGrew: (scene, event, world) => world.tumors.grew(scene, event.tile),
  heartHealed: shownTogether,
  guardStripped: (scene, event, world) => {
    const boss = scene.actors.of(BOSS_ID);
    const { x, z, height } = boss;
    boss.struckAt = scene.now;
    if (isTile(scene, event.tile)) world.boss.drawIn(scene, event.tile, TINT.flame);
    scene.particles.emit(PARTICLES.shards, TINT.flame, x, height / 2, z, { count: 16, scale: 1.6 });
    if (event.amount > 0) {
      const text = `-${event.amount}`;
      scene.floaters.add(scene.now, { text, tint: TINT.flame, x, y: height * 0.5, z, scale: 1.1, seconds: 1.4 });
    }
    scene.playSound("guardStripped", x, 0.8);
  },
  draftBegan: (scene, event, world) => {
    if (event.fight > 0) showLastBlow(scene, world);
  },
  relicFired: atCreature((scene, event, actor, world) => showRelic(scene, world.relics, event, actor)),
  ended: (scene, event, world) => {
    if (event.outcome === Outcome.Victory) showLastBlow(scene, world);
    else scene.playSound("defeat");
  },
};

/** Plays a frame's events, and skips any of an unknown kind. */
export function showEvents(scene: Scene, world: WorldRenderer, events: readonly RaidEvent[]): void {
  const blasts = events.filter((event) => event.kind === "blast");
  const heartHits = events.filter((event) => event.kind === "heartHit");
  const heals = events.filter((event) => event.kind === "heartHealed");
  if (heals.length > 0) world.boss.heartHealed(scene, heals);
  if (blasts.length > 0) world.bombs.blast(scene, blasts);
  if (heartHits.length > 0) world.boss.heartHit(scene, heartHits);
  showGifts(scene, world.relics, events);
  for (const event of events) {
    entryOf(EVENT_EFFECTS, event.kind)?.(scene, event as never, world);
    for (const mechanic of scene.mechanics) entryOf(mechanic.events ?? {}, event.kind)?.(scene, event as never, world);
  }
}
