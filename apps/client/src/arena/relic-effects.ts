/** The animation of each relic. Any damage or healing numbers come from separate events. */
import {
  BOSS_ID,
  distanceBetween,
  type EventOf,
  Gem,
  type RelicEffect,
  TICKS_PER_SECOND,
  tileMiddle,
} from "@matchblade/sim";
import { JEWELS } from "../art/gems.ts";
import { BOMB, STRONG_BOMB } from "../art/items.ts";
import { RELIC_ART } from "../art/relics.ts";
import { entryOf } from "../content/lookup.ts";
import type { Actor } from "./interpolation.ts";
import { PARTICLES, type ParticleStyle } from "./particles.ts";
import type { Place, RelicShows } from "./relic-shows.ts";
import { isMine, type Scene } from "./scene.ts";
import { GEM_TINTS, TINT } from "./tints.ts";

interface Firing {
  scene: Scene;
  shows: RelicShows;
  holder: Actor;
  boss: Actor;
  /** The tile of the match, bomb or tumor that set the relic off, or else the holder's tile. */
  tile: Place;
}

const GHOST_SECONDS = 0.7;

type Source = "holder" | "boss" | "tile";
type Show = (firing: Firing) => void;

function burst(style: ParticleStyle, tint: number, at: Source, count = 1, scale = 1, delay = 0): Show {
  return (firing) => {
    const { x, z, height = 0.6 }: Place = firing[at];
    firing.scene.particles.emit(style, tint, x, height / 2, z, { count, scale, delay });
  };
}

function ring(tint: number, at: Source, radius: number, delay = 0): Show {
  return burst(PARTICLES.ring, tint, at, 1, radius, delay);
}

function bombFrom(source: Source, picture = BOMB): Show {
  return (firing) => firing.shows.fly(firing.scene, picture, TINT.gold, firing[source], firing.holder);
}

function gemFrom(source: Source, gem: number): Show {
  return (firing) => firing.shows.fly(firing.scene, JEWELS[gem], GEM_TINTS[gem], firing[source], firing.holder);
}

function standing({ view, actors }: Scene): Actor[] {
  return view.fighters.filter(({ downed }) => !downed).map(({ id }) => actors.of(id));
}

function enemies({ view, actors }: Scene): Actor[] {
  return [view.boss, ...view.minions].map(({ id }) => actors.of(id));
}

const RELIC_SHOWS: Record<RelicEffect, Show[]> = {
  none: [],
  flint: [burst(PARTICLES.sparks, TINT.flame, "tile", 16, 1.2), ring(TINT.fire, "tile", 1)],
  hourglass: [bombFrom("tile"), ring(TINT.gold, "holder", 1.2)],
  lodestone: [bombFrom("tile"), ring(TINT.steel, "holder", 1.2)],
  stormglass: [
    ({ scene, shows, tile }) => {
      for (const enemy of enemies(scene)) shows.strike(scene, enemy);
      scene.playSound("thunder", tile.x, 0.7);
    },
    burst(PARTICLES.sparks, TINT.ward, "boss", 10),
  ],
  bloodstone: [
    ({ scene, shows, tile }) => {
      for (const friend of standing(scene)) shows.fly(scene, JEWELS[Gem.Health], GEM_TINTS[Gem.Health], tile, friend);
    },
  ],
  whetstone: [burst(PARTICLES.sparks, TINT.flame, "holder", 18, 1.2), bombFrom("holder", STRONG_BOMB)],
  leech: [
    ({ scene, shows, holder }) => {
      const gap = (enemy: Actor): number => distanceBetween(enemy, holder) - enemy.width / 2;
      const [nearest] = enemies(scene).sort((one, other) => gap(one) - gap(other));
      shows.fly(scene, JEWELS[Gem.Health], GEM_TINTS[Gem.Health], nearest, holder);
    },
  ],
  heel: [bombFrom("boss"), ring(TINT.steel, "holder", 1.4)],
  harpoon: [bombFrom("boss", STRONG_BOMB)],
  boomerang: [
    ({ scene, shows, holder }) => {
      const ahead = { x: holder.x + Math.cos(holder.facing) * 3, z: holder.z + Math.sin(holder.facing) * 3 };
      shows.fly(scene, RELIC_ART.boomerang, GEM_TINTS[Gem.Soulfire], ahead, holder, 18);
    },
  ],
  pickaxe: [bombFrom("tile"), burst(PARTICLES.debris, TINT.gold, "tile", 6)],
  cluster: [burst(PARTICLES.fire, TINT.white, "tile", 9, 1.1, 0.3), ring(TINT.fire, "tile", 2.6, 0.3)],
  keystone: [ring(TINT.gold, "tile", 1.4, 0.3), burst(PARTICLES.twinkle, TINT.gold, "tile", 14, 1.5, 0.3)],
  feather: [
    burst(PARTICLES.fire, TINT.white, "holder", 10, 0.9),
    ring(TINT.fire, "holder", 2.6),
    ({ scene, shows, holder }) =>
      shows.shelter(scene, holder, TINT.fire, scene.rules.fighter.reviveGraceTicks / TICKS_PER_SECOND),
  ],
  ghost: [({ scene, shows, holder }) => shows.shelter(scene, holder, TINT.white, GHOST_SECONDS), bombFrom("holder")],
  thread: [gemFrom("tile", Gem.Health), ring(GEM_TINTS[Gem.Form], "holder", 1.4)],
};

/** Shows that a relic fired. A teammate's icon is smaller, and an unknown effect shows only a plain amulet. */
export function showRelic(scene: Scene, shows: RelicShows, event: EventOf<"relicFired">, holder: Actor): void {
  const { effect = "none" } = Object.values(scene.rules.relics).at(event.relic) ?? {};
  const isOwn = isMine(scene, event.by);
  shows.raiseIcon(scene, holder, entryOf(RELIC_ART, effect) ?? RELIC_ART.none, isOwn || !scene.local ? 0.68 : 0.48);
  scene.playSound("relic", holder.x, isOwn ? 1 : 0.35);
  const places = { holder, boss: scene.actors.of(BOSS_ID), tile: tileMiddle(scene.view.board, event.tile) };
  for (const show of entryOf(RELIC_SHOWS, effect) ?? []) show({ scene, shows, ...places });
}
