import type { ComponentChildren, JSX } from "preact";
import { PALETTE } from "../art/palette.ts";
import type { Mark } from "../art/signs.ts";
import { fighterFace, markIcon } from "./icons.ts";

/** The codex's pictures, put together from the game's own. Each is 100 units square. */

export function Picture({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <svg class="picture" viewBox="0 0 100 100" aria-hidden="true">
      {children}
    </svg>
  );
}

/** Places an icon with its middle at x, y. */
export function at(href: string, x = 50, y = 50, size = 84): JSX.Element {
  return <image href={href} x={x - size / 2} y={y - size / 2} width={size} height={size} />;
}

/** A large icon, with a small one at its corner. */
export function badged(main: string, badge: string): JSX.Element[] {
  return [at(main, 44, 44, 80), at(badge, 73, 73, 48)];
}

export function face(seat: number, x: number, y: number, size = 36): JSX.Element {
  return at(fighterFace({ seat }), x, y, size);
}

/** A warning on the floor, as an SVG path. */
export function floorShape(path: string, colour: string = PALETTE.danger): JSX.Element {
  return <path d={path} fill={colour} fill-opacity="0.35" fill-rule="evenodd" stroke={colour} stroke-width="3" />;
}

export function circle(radius: number): string {
  return `M${50 - radius} 50a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
}

export const LANE = "M4 32h92v36h-92z";

/** A mark's sign, and where fighters should stand. */
export function marked(mark: Mark, ...places: [x: number, y: number][]): JSX.Element[] {
  return [at(markIcon(mark), 50, 42, 72), ...places.map(([x, y], seat) => face(seat, x, y, 32))];
}
