import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ActionName } from "../actions.ts";
import type { Act } from "./api.ts";

/** An action that cannot be undone, waiting for a second click. */
export interface Question {
  title: string;
  consequence: string;
  verb: string;
  action: ActionName;
  fields?: ComponentChildren;
  body(form: FormData): object;
}

export function Confirmation({
  question,
  act,
  onClose,
}: {
  question: Question;
  act: Act;
  onClose(): void;
}): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="panel" aria-labelledby="question" onClose={onClose}>
      <form
        method="dialog"
        onSubmit={(event) => act(question.action, question.body(new FormData(event.currentTarget)))}
      >
        <h2 id="question">{question.title}</h2>
        <p class="muted">{question.consequence}</p>
        {question.fields}
        <div class="buttons">
          <button type="button" onClick={() => dialog.current?.close()}>
            Cancel
          </button>
          <button type="submit" class="danger">
            {question.verb}
          </button>
        </div>
      </form>
    </dialog>
  );
}
