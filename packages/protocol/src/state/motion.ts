/**
 * The fighters' places and facings, which are half of all that changes. They are fields of the room itself, such as
 * `place0`, because a patch spends two bytes on naming any other schema instance.
 */
import { type Schema, t } from "@colyseus/schema";
import { type FighterView, MAX_FIGHTERS } from "@matchblade/sim";
import { fieldValues } from "../colyseus-internals.ts";
import { PLACE } from "./columns.ts";

const NAMES = ["place", "facing"].flatMap((name) => Array.from({ length: MAX_FIGHTERS }, (_, seat) => name + seat));
/** The position of `place0` among the room's fields. */
const FIRST_PLACE = 1;

export const MOTION_FIELDS: object = Object.fromEntries(
  NAMES.map((name, at) => [name, (at < MAX_FIGHTERS ? t.uint32() : t.uint8()).default(0)]),
);

export function writeMotion(room: Schema, fighters: readonly FighterView[]): void {
  const values = fieldValues(room);
  for (let seat = 0; seat < fighters.length; seat++) {
    const place = PLACE.pack(fighters[seat]);
    const { facing } = fighters[seat];
    if (place !== values[FIRST_PLACE + seat]) Reflect.set(room, NAMES[seat], place);
    if (facing !== values[FIRST_PLACE + MAX_FIGHTERS + seat]) Reflect.set(room, NAMES[MAX_FIGHTERS + seat], facing);
  }
}

export function readMotion(room: Schema, fighters: FighterView[]): void {
  const values = fieldValues(room) as number[];
  for (let seat = 0; seat < fighters.length; seat++) {
    PLACE.unpack(values[FIRST_PLACE + seat], fighters[seat], 0);
    fighters[seat].facing = values[FIRST_PLACE + MAX_FIGHTERS + seat];
  }
}
