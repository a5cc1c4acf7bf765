import { normaliseName } from "@matchblade/protocol";
import type { JSX } from "preact";
import { t } from "../language/text.ts";
import { prefer, preferences } from "../preferences/preferences.ts";

/** Shows the name as everyone else will see it once the player has finished typing. */
export function NameField({ onRename }: { onRename?(name: string): void }): JSX.Element {
  function commit({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    const name = normaliseName(field.value) || preferences.peek().name;
    field.value = name;
    prefer({ name });
    onRename?.(name);
  }
  return (
    <label class="field">
      <span>{t("Your name")}</span>
      <input defaultValue={preferences.peek().name} maxLength={100} dir="auto" spellcheck={false} onChange={commit} />
    </label>
  );
}
