/** Pictures of what the player's hands should do. */
import type { JSX } from "preact";
import type { Stick } from "../controls/controls.ts";
import { Prompt } from "../controls/prompt.tsx";

/** The fingertip is at the picture's origin. */
export function Finger(): JSX.Element {
  return (
    <svg class="finger" viewBox="-16 -5 48 58" aria-hidden="true">
      <path d="M-5 2a5 5 0 0 1 10 0v15a4 4 0 0 1 8 2 4 4 0 0 1 8 2 4 4 0 0 1 8 3v11q0 9-5 15H1q-5-6-14-19c-3-6 4-8 8-1z" />
    </svg>
  );
}

/** A pointer, whose tip is at the picture's origin, and a mouse with one button lit. */
export function Mouse({ button }: { button: "left" | "right" }): JSX.Element {
  return (
    <svg class="mouse" viewBox="-3 -3 60 64" aria-hidden="true">
      <path d="M0 0v25l6-6 5 10 5-2-5-10h8z" />
      <rect x="24" y="16" width="30" height="42" rx="15" />
      <path class="lit" d={button === "left" ? "M39 16a15 15 0 0 0-15 15v5h15z" : "M39 16a15 15 0 0 1 15 15v5H39z"} />
      <path d="M24 36h30" />
    </svg>
  );
}

/** A gamepad, with one of its sticks lit and leaning. */
export function Pad({ stick, lean }: { stick: "left" | "right"; lean: Stick }): JSX.Element {
  const [lit, other] = stick === "left" ? [20, 48] : [48, 20];
  return (
    <svg class="pad" viewBox="0 0 68 46" aria-hidden="true">
      <path d="M18 3h32q11 0 14 14l2 17q0 12-11 8l-7-7H20l-7 7Q2 46 2 34l2-17Q7 3 18 3z" />
      <circle cx={other} cy="19" r="4" />
      <circle cx={lit} cy="19" r="10" />
      <circle class="lit" cx={lit + lean.x * 7} cy={19 + lean.z * 7} r="7" />
    </svg>
  );
}

/** The four keys as they lie on a keyboard, with those that lead in a direction lit. */
export function MoveKeys({ lean }: { lean: Stick }): JSX.Element {
  const pulls = { up: -lean.z, left: -lean.x, down: lean.z, right: lean.x };
  return (
    <div class="move-keys">
      {(["up", "left", "down", "right"] as const).map((action) => (
        <span key={action} data-lit={pulls[action] > 0.38}>
          <Prompt action={action} />
        </span>
      ))}
    </div>
  );
}
