/** Helpers that show an event at the creature or tile that it is about. */
import { NOBODY, tileMiddle } from "@matchblade/sim";
import type { FloorPoint } from "./frame.ts";
import type { Actor } from "./interpolation.ts";
import { isMine, type Scene } from "./scene.ts";

/** A player sees text for their own fighter only. A spectator sees it for all. */
export function isOfInterest(scene: Scene, creature: number): boolean {
  return !scene.local || isMine(scene, creature);
}

export function shout(scene: Scene, actor: Actor, text: string, tint: number, seconds = 1.1): void {
  scene.floaters.add(scene.now, { text, tint, x: actor.x, y: actor.height + 0.2, z: actor.z, seconds });
}

export type Show<Event, World> = (scene: Scene, event: Event, world: World) => void;
type ShowAt<Event, Place, World> = (scene: Scene, event: Event, place: Place, world: World) => void;

/** Shows an event at its `target`, or else its `creature`, or else its `by`, unless that creature has gone. */
export function atCreature<Event extends object, World>(show: ShowAt<Event, Actor, World>): Show<Event, World> {
  return (scene, event, world) => {
    const { target, creature, by }: Partial<Record<"target" | "creature" | "by", number>> = event;
    const actor = scene.actors.find(target ?? creature ?? by ?? NOBODY);
    if (actor) show(scene, event, actor, world);
  };
}

export function atTile<Event extends { tile: number }, World>(
  show: ShowAt<Event, FloorPoint, World>,
): Show<Event, World> {
  return (scene, event, world) => show(scene, event, tileMiddle(scene.view.board, event.tile), world);
}
