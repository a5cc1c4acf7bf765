import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../language/text.ts";
import { Glyph } from "./glyph.tsx";

interface DialogProps {
  title: string;
  class?: string;
  /** Closes the dialog. If it is absent, Escape does nothing and only the dialog's own buttons leave it. */
  onClose?(): void;
  /** What Escape does in place of `onClose`. */
  onEscape?(): void;
  children: ComponentChildren;
}

export function Dialog({ title, class: kind = "", onClose, onEscape = onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);

  // Handled as a key, not as `cancel`, because a gamepad can only imitate the key.
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Escape") return;
    event.preventDefault();
    event.stopPropagation();
    onEscape?.();
  }

  // A phone's back gesture closes a dialog whatever the page says.
  function onClosed(): void {
    const element = dialog.current;
    if (!element?.isConnected || element.open) return;
    if (onClose) onClose();
    else element.showModal();
  }

  return (
    <dialog ref={dialog} class={`panel ${kind}`} aria-labelledby={titleId} onKeyDown={onKeyDown} onClose={onClosed}>
      <h2 id={titleId}>{title}</h2>
      {children}
      {onClose && (
        <button type="button" class="icon-button close" aria-label={t("Close")} onClick={onClose}>
          <Glyph name="close" />
        </button>
      )}
    </dialog>
  );
}
