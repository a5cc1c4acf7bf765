import type { JSX } from "preact";
import { ACTIONS, type Action } from "../preferences/bindings.ts";
import { preferences } from "../preferences/preferences.ts";
import { device } from "./controls.ts";
import { PAD_LABELS } from "./gamepad.ts";
import { keyLabel } from "./key-labels.ts";

const TOUCH_LABELS: Partial<Record<Action, string>> = {
  attack: "Attack",
  jump: "Jump",
  dash: "Dash",
  lob: "Lob",
  action: "Toss",
  ability: "Ability",
  takeSwap: "Swap",
  nextSwap: "Next",
  pass: "Pass",
};

function labelOf(action: Action | "move"): string | undefined {
  const { bindings } = preferences.value;
  switch (device.value) {
    case "touch":
      return action === "move" ? "the stick" : TOUCH_LABELS[action];
    case "gamepad":
      return action === "move" ? "Left stick" : PAD_LABELS[ACTIONS[action].pad[0] ?? -1];
    case "keyboard":
      if (action === "move") return [bindings.up, bindings.left, bindings.down, bindings.right].map(keyLabel).join(" ");
      return action === "attack" ? "Left click" : keyLabel(bindings[action]);
  }
}

/** The key or button for an action, on the device that the player is holding. */
export function Prompt({ action }: { action: Action | "move" }): JSX.Element | null {
  const label = labelOf(action);
  return label === undefined ? null : <kbd>{label}</kbd>;
}
