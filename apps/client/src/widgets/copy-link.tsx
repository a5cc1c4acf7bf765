import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../language/text.ts";
import { Glyph } from "./glyph.tsx";

const COPIED_MS = 2500;
const BUTTON_TEXT = { copied: t("Copied"), failed: t("Copy it by hand") };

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

interface CopyLinkProps {
  label: string;
  link: string;
  /** The button's words. */
  action?: string;
}

export function CopyLink({ label, link, action = t("Copy link") }: CopyLinkProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const outcome = useSignal<keyof typeof BUTTON_TEXT | "ready">("ready");

  async function onClick(): Promise<void> {
    if (field.current === null) return;
    outcome.value = (await copy(field.current)) ? "copied" : "failed";
    setTimeout(() => {
      outcome.value = "ready";
    }, COPIED_MS);
  }

  return (
    <div class="copy-link">
      <input ref={field} readOnly aria-label={label} value={link} onFocus={(event) => event.currentTarget.select()} />
      <button type="button" aria-live="polite" onClick={onClick}>
        <Glyph name={outcome.value === "copied" ? "check" : "link"} />
        {outcome.value === "ready" ? action : BUTTON_TEXT[outcome.value]}
      </button>
    </div>
  );
}
