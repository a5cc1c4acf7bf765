import type { JSX } from "preact";

const PATHS = {
  close: "M6 6l12 12M18 6 6 18",
  menu: "M4 6h16M4 12h16M4 18h16",
  more: "M5 12h.1M12 12h.1M19 12h.1",
  back: "M15 5l-7 7 7 7",
  chat: "M4 5h16v11h-9l-5 4v-4H4z",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  link: "M10 14l4-4M9 10l-3 3a3.5 3.5 0 0 0 5 5l3-3M15 14l3-3a3.5 3.5 0 0 0-5-5l-3 3",
  globe: "M12 3a9 9 0 0 0 0 18 9 9 0 0 0 0-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18",
  check: "M5 13l5 5 9-11",
  flame: "M12 3c1 5 6 7 6 12a6 6 0 0 1-12 0c0-2 1-4 2-5 1 2 4 1 4-7z",
  gem: "M7 5h10l4 5-9 10-9-10zM3 10h18",
  blades: "M4 4l15 15M20 4 5 19M14 19l5-5M10 19l-5-5",
  match: "M4.5 9 7 12l-2.5 3L2 12zM12 9l2.5 3-2.5 3-2.5-3zM19.5 9l2.5 3-2.5 3-2.5-3z",
  setUp: "M4 8h15l-4-4M20 16H5l4 4",
  leap: "M3 20C5 4 16 3 20 17M15 14l5 4 2-6",
  toss: "M12 20V9M7 13l5-5 5 5M12 3.5h.1",
  crown: "M4 18h16l1-11-5 4-4-6-4 6-5-4z",
} as const;

export function Glyph({ name }: { name: keyof typeof PATHS }): JSX.Element {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
