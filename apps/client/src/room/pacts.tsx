import { heatOf, type Rules } from "@matchblade/sim";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { listText } from "../content/words.ts";
import { t } from "../language/text.ts";
import { Dialog } from "../widgets/dialog.tsx";
import { PactIcon } from "../widgets/emblems.tsx";
import { Heat } from "../widgets/loadout.tsx";

interface PactsProps {
  rules: Rules;
  chosen: readonly string[];
  /** Changes the pacts. Absent for a player who may only look. */
  onChange: ((pacts: string[]) => void) | undefined;
}

function PactsDialog({ rules, chosen, onChange, onClose }: PactsProps & { onClose(): void }): JSX.Element {
  // Track the choice locally, so that a late answer to one press does not undo the next.
  const wanted = useSignal(chosen);
  const shown = (onChange ? wanted.value : chosen).filter((id) => Object.hasOwn(rules.pacts, id));
  function change(pacts: string[]): void {
    wanted.value = pacts;
    onChange?.(pacts);
  }
  return (
    <Dialog title={t("Pacts")} class="pacts" onClose={onClose}>
      <p class="note">
        {t("Handicaps for the whole party. Leaderboards rank by heat, then by time.")}{" "}
        {!onChange && t("The leader chooses.")}
      </p>
      <div class="pact-options">
        {Object.entries(rules.pacts).map(([id, { name, blurb, heat }]) => (
          <label key={id}>
            <input
              type="checkbox"
              checked={shown.includes(id)}
              disabled={!onChange}
              onChange={() => change(shown.includes(id) ? shown.filter((each) => each !== id) : [...shown, id])}
            />
            <PactIcon id={id} />
            <span>
              <b>{name}</b> <small>{blurb}</small>
            </span>
            <span class="tag heat">+{heat}</span>
          </label>
        ))}
      </div>
      <div class="row">
        <strong role="status">{t("Heat {heat}", { heat: heatOf(rules, shown) })}</strong>
        {onChange && (
          <button type="button" onClick={() => change([])}>
            {t("Clear")}
          </button>
        )}
        <button type="button" class="primary" onClick={onClose}>
          {t("Done")}
        </button>
      </div>
    </Dialog>
  );
}

/** One line that names the chosen pacts and their heat, and opens the whole list. */
export function PactsButton({ heat, ...props }: PactsProps & { heat: number }): JSX.Element {
  const open = useSignal(false);
  const names = props.chosen.map((id) => props.rules.pacts[id]?.name ?? id);
  return (
    <>
      <button
        type="button"
        class="quiet pacts-button"
        aria-haspopup="dialog"
        onClick={() => {
          open.value = true;
        }}
      >
        {t("Pacts")} <small>{listText(names, "narrow") || t("None")}</small> <Heat heat={heat} />
      </button>
      {open.value && (
        <PactsDialog
          {...props}
          onClose={() => {
            open.value = false;
          }}
        />
      )}
    </>
  );
}
