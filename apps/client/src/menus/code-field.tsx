import type { TextCode } from "@matchblade/protocol";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { failureText } from "../content/sentences.ts";
import { goTo } from "../platform/routes.ts";
import { readCode } from "./typed-code.ts";

/** Takes a friend's invite, a moderator's invitation or a recovery code, as a code or as a link. */
export function CodeField({ label, action }: { label: string; action: string }): JSX.Element {
  const wrong = useSignal<TextCode>();
  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    const typed = String(new FormData(event.currentTarget as HTMLFormElement).get("code"));
    const { path, mistake } = readCode(typed);
    wrong.value = mistake;
    if (path) goTo(path);
  }
  return (
    <form class="join-code" onSubmit={onSubmit}>
      <input name="code" aria-label={label} placeholder={label} autoComplete="off" spellcheck={false} />
      <button type="submit">{action}</button>
      {wrong.value && (
        <p class="error" role="alert">
          {failureText(wrong.value)}
        </p>
      )}
    </form>
  );
}
