import type { JSX } from "preact";
import { t } from "../language/text.ts";
import { ACTIONS, type Action } from "../preferences/bindings.ts";
import { preferences } from "../preferences/preferences.ts";
import { device } from "./controls.ts";
import { PAD_LABELS } from "./gamepad.ts";
import { keyLabel } from "./key-labels.ts";

type Prompted = Action | "move" | "swap";

const TOUCH_LABELS: Partial<Record<Prompted, string>> = {
  move: t("the stick"),
  swap: t("Drag"),
  attack: t("Attack"),
  leap: t("Leap"),
  bomb: t("Bomb"),
};

function padLabel(action: Action): string | undefined {
  return PAD_LABELS[ACTIONS[action].pad[0] ?? -1];
}

/** The mouse swaps and attacks. Their key is named too once the player has chosen one. */
function mouseLabel(action: "swap" | "attack", code: string): string {
  const label = action === "swap" ? t("Drag") : t("Click");
  return code === ACTIONS.attack.key ? label : `${label} / ${keyLabel(code)}`;
}

function labelOf(action: Prompted): string | undefined {
  const { bindings } = preferences.value;
  switch (device.value) {
    case "touch":
      return TOUCH_LABELS[action];
    case "gamepad":
      if (action === "swap") return t("{button} + flick", { button: padLabel("attack") ?? "" });
      return action === "move" ? t("Left stick") : padLabel(action);
    case "keyboard":
      if (action === "move") return [bindings.up, bindings.left, bindings.down, bindings.right].map(keyLabel).join(" ");
      if (action !== "swap" && action !== "attack") return keyLabel(bindings[action]);
      return mouseLabel(action, bindings.attack);
  }
}

/** The key or button for an action, on the device that the player is holding. */
export function Prompt({ action }: { action: Prompted }): JSX.Element | null {
  const label = labelOf(action);
  return label === undefined ? null : <kbd>{label}</kbd>;
}
