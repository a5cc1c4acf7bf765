import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { TipSwitch } from "../codex/tips.tsx";
import { PAD_LABELS } from "../controls/gamepad.ts";
import { keyLabel } from "../controls/key-labels.ts";
import { t } from "../language/text.ts";
import {
  ACTION_NAMES,
  ACTIONS,
  type Action,
  actionOfKey,
  type Bindings,
  DEFAULT_BINDINGS,
  isBindable,
  rebind,
} from "../preferences/bindings.ts";
import { prefer, preferences, SYSTEM_CHOICES, type SystemChoice } from "../preferences/preferences.ts";
import { Choice, Switch } from "../widgets/choice.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { LanguageChoice } from "./language-choice.tsx";

const CHOICE_NAMES: Record<SystemChoice, string> = { system: t("System"), on: t("On"), off: t("Off") };

function Volume({ label, field }: { label: string; field: "effectsVolume" | "musicVolume" }): JSX.Element {
  return (
    <label class="slider">
      <span>{label}</span>
      <input
        type="range"
        min={0}
        max={100}
        step={5}
        value={preferences.value[field] * 100}
        onInput={(event) => prefer({ [field]: event.currentTarget.valueAsNumber / 100 })}
      />
    </label>
  );
}

/** What else changes when an action is given a key, or "" if nothing does. */
function sideEffectText(bindings: Bindings, action: Action, code: string): string {
  const other = actionOfKey(bindings, code);
  if (other === undefined || other === action) return "";
  const [key, job, now] = [keyLabel(code), ACTIONS[other].label, keyLabel(rebind(bindings, action, code)[other])];
  return bindings[other] === code
    ? t("{key} was in use. {job} has moved to {now}.", { key, job, now })
    : t("{key} was a spare key. {job} is still on {now}.", { key, job, now });
}

function KeyBindings(): JSX.Element {
  const { bindings } = preferences.value;
  const awaited = useSignal<Action | undefined>(undefined);
  /** Shown under the row of the action that was changed, where the player is looking. */
  const remark = useSignal<{ action: Action; text: string } | undefined>(undefined);

  function onKeyDown(event: KeyboardEvent): void {
    const action = awaited.value;
    if (action === undefined || event.code === "Tab" || event.repeat) return;
    event.preventDefault();
    event.stopPropagation();
    const { code } = event;
    if (isBindable(code)) {
      prefer((stored) => {
        remark.value = { action, text: sideEffectText(stored.bindings, action, code) };
        return { bindings: rebind(stored.bindings, action, code) };
      });
    } else
      remark.value = code === "Escape" ? undefined : { action, text: t("The browser needs that key. Press another.") };
    if (isBindable(code) || code === "Escape") awaited.value = undefined;
  }

  return (
    <section class="bindings">
      <h3>{t("Controls")}</h3>
      <ul>
        {ACTION_NAMES.map((action) => (
          <li key={action}>
            <span>{ACTIONS[action].label}</span>
            {ACTIONS[action].pad.length > 0 && (
              <small title={t("On a gamepad")}>{PAD_LABELS[ACTIONS[action].pad[0] ?? 0]}</small>
            )}
            <button
              type="button"
              aria-label={`${ACTIONS[action].label}: ${keyLabel(bindings[action])}`}
              aria-pressed={awaited.value === action}
              onClick={(event) => {
                // Safari does not focus a clicked button.
                event.currentTarget.focus();
                awaited.value = action;
              }}
              onBlur={() => {
                if (awaited.value === action) awaited.value = undefined;
              }}
              onKeyDown={onKeyDown}
            >
              {awaited.value === action ? t("Press…") : keyLabel(bindings[action])}
            </button>
            {remark.value?.action === action && remark.value.text && (
              <p class="error" role="alert">
                {remark.value.text}
              </p>
            )}
          </li>
        ))}
      </ul>
      <p class="note">
        {t(
          "Choose a key to change it; the gamepad button stands beside it. The left mouse button swaps in the calm and attacks in the clash, the right one lobs, and the middle one pings. With no mouse, hold Attack on a gem and press a direction. On a gamepad the right stick chooses the gem.",
        )}
      </p>
      {Object.values(bindings).some((code) => /^Shift/.test(code)) && (
        <p class="note">
          {t(
            "Shift has drawbacks: five presses open Sticky Keys on Windows, and in Firefox a right click with it opens the browser's menu.",
          )}
        </p>
      )}
      <button
        type="button"
        onClick={() => {
          remark.value = undefined;
          prefer({ bindings: DEFAULT_BINDINGS });
        }}
      >
        {t("Reset keys")}
      </button>
    </section>
  );
}

export function Settings({ onClose }: { onClose(): void }): JSX.Element {
  const { reducedMotion, noFlash, swapHints, allAspects, allModes, leftHanded, showChat, overlay } = preferences.value;
  return (
    <Dialog title={t("Settings")} class="settings" onClose={onClose}>
      <div class="settings-columns">
        <section class="stack">
          <LanguageChoice />
          <h3>{t("Sound and picture")}</h3>
          <Volume label={t("Effects")} field="effectsVolume" />
          <Volume label={t("Music")} field="musicVolume" />
          <Choice
            label={t("Reduced motion")}
            options={SYSTEM_CHOICES}
            value={reducedMotion}
            show={(choice) => CHOICE_NAMES[choice]}
            onChange={(choice) => prefer({ reducedMotion: choice })}
          />
          <Choice
            label={t("No flashes")}
            options={SYSTEM_CHOICES}
            value={noFlash}
            show={(choice) => CHOICE_NAMES[choice]}
            onChange={(choice) => prefer({ noFlash: choice })}
          />
          <Switch
            label={t("Left-handed touch controls")}
            value={leftHanded}
            onChange={(on) => prefer({ leftHanded: on })}
          />
          <Switch label={t("Swap hints")} value={swapHints} onChange={(on) => prefer({ swapHints: on })} />
          <Switch label={t("Show all aspects")} value={allAspects} onChange={(on) => prefer({ allAspects: on })} />
          <TipSwitch />
          <Switch label={t("Show every mode")} value={allModes} onChange={(on) => prefer({ allModes: on })} />
          <Switch label={t("Show chat")} value={showChat} onChange={(on) => prefer({ showChat: on })} />
          <Switch label={t("Ping and hitboxes")} value={overlay} onChange={(on) => prefer({ overlay: on })} />
        </section>
        <KeyBindings />
      </div>
    </Dialog>
  );
}
