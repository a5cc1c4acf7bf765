import { normaliseName } from "@matchblade/protocol";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../language/text.ts";
import { prefer, preferences } from "../preferences/preferences.ts";

/** Shows the name as everyone else will see it once the player has finished typing. */
export function NameField({ onRename }: { onRename?(name: string): void }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const stored = preferences.value.name;
  // The server may set the name, or refuse it.
  useLayoutEffect(() => {
    if (input.current) input.current.value = stored;
  }, [stored]);

  function commit({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    const name = normaliseName(field.value) || preferences.peek().name;
    field.value = name;
    prefer({ name });
    onRename?.(name);
  }
  return (
    <label class="field">
      <span>{t("Your name")}</span>
      <input ref={input} maxLength={100} dir="auto" spellcheck={false} onChange={commit} />
    </label>
  );
}
