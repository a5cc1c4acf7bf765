import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Glyph } from "./glyph.tsx";

const COPIED_MS = 2500;

/** Plain HTTP has no `navigator.clipboard`, but a selected field can still be copied the old way. */
async function copy(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    field.select();
    return document.execCommand("copy");
  }
}

export function CopyLink({ label, link }: { label: string; link: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const outcome = useSignal<string | undefined>(undefined);

  async function onClick(): Promise<void> {
    if (field.current === null) return;
    outcome.value = (await copy(field.current)) ? "Copied" : "Copy it by hand";
    setTimeout(() => {
      outcome.value = undefined;
    }, COPIED_MS);
  }

  return (
    <div class="copy-link">
      <input ref={field} readOnly aria-label={label} value={link} onFocus={(event) => event.currentTarget.select()} />
      <button type="button" aria-live="polite" onClick={onClick}>
        <Glyph name={outcome.value === "Copied" ? "check" : "link"} />
        {outcome.value ?? "Copy link"}
      </button>
    </div>
  );
}
