import type { JSX } from "preact";

/** Each letter's stroke on a grid 14 high, and its advance. Drawn here so that the title needs no font. */
const LETTERS: Record<string, [path: string, advance: number]> = {
  M: ["M0 14V0l5.5 8L11 0v14", 15.4],
  A: ["M0 14 5 0l5 14M1.6 10.4h6.8", 14.4],
  T: ["M-2.5 0h10M2.5 0v14", 11],
  C: ["M8 2 6 0H3L0 3v8l3 3h3l2-2", 12.6],
  H: ["M0 0v14M8 0v14M0 7h8", 13.6],
  B: ["M0 0h5l2.5 2.4v2.2L5 7l3 2.4v2.2L5.5 14H0zM0 7h5", 13],
  L: ["M0 0v14h7", 11],
  D: ["M0 0h5l3 3v8l-3 3H0z", 13],
  E: ["M7.5 0H0v14h7.5M0 7h5.5", 10],
};

function strokes(word: string, startX: number): JSX.Element[] {
  let x = startX;
  return [...word].map((letter) => {
    const [path, advance] = LETTERS[letter];
    x += advance;
    return <path key={x} d={path} transform={`translate(${x - advance})`} />;
  });
}

export function Wordmark(): JSX.Element {
  const match = strokes("MATCH", 0);
  const blade = strokes("BLADE", 67);
  return (
    <svg class="wordmark" viewBox="-5 -4 136.4 24" role="img" aria-label="Matchblade">
      <defs>
        <linearGradient id="gilt" gradientUnits="userSpaceOnUse" x1="0" y1="-2" x2="0" y2="16">
          <stop stop-color="#fff0b0" />
          <stop offset="0.5" stop-color="#ffc94a" />
          <stop offset="0.5" stop-color="#f7a92e" />
          <stop offset="1" stop-color="#f08a24" />
        </linearGradient>
        <linearGradient id="steel" gradientUnits="userSpaceOnUse" x1="0" y1="-2" x2="0" y2="16">
          <stop stop-color="#fff" />
          <stop offset="0.5" stop-color="#e4ecff" />
          <stop offset="0.5" stop-color="#b9c3f0" />
          <stop offset="1" stop-color="#9a96dc" />
        </linearGradient>
      </defs>
      <g fill="none" stroke-linejoin="round" stroke-linecap="round">
        <g stroke="#150d24" stroke-width="6.4" transform="translate(0 0.7)">
          {match}
          {blade}
        </g>
        <g stroke="url(#gilt)" stroke-width="3.3">
          {match}
        </g>
        <g stroke="url(#steel)" stroke-width="3.3">
          {blade}
        </g>
      </g>
    </svg>
  );
}
