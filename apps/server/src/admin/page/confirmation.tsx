import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ActionName } from "../actions.ts";
import type { ActionOutcome } from "../requests.ts";
import type { Act } from "./api.ts";

/** An action that needs details or cannot be undone, waiting for a second click. */
export interface Question {
  title: string;
  consequence: string;
  verb: string;
  action: ActionName;
  fields?: ComponentChildren;
  body(form: FormData): object;
  onDone?(outcome: ActionOutcome): void;
}

interface Props {
  question: Question;
  act: Act;
  onClose(): void;
}

/** The dialog stays open if the action is refused, so that nothing typed is lost. */
export function Confirmation({ question, act, onClose }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [refusal, setRefusal] = useState("");
  const [isBusy, setBusy] = useState(false);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    setBusy(true);
    const body = question.body(new FormData(event.currentTarget as HTMLFormElement));
    const outcome = await act(question.action, body, () => dialog.current?.open === true);
    setBusy(false);
    if (!outcome.ok) return setRefusal(outcome.message);
    dialog.current?.close();
    question.onDone?.(outcome);
  };
  return (
    <dialog ref={dialog} class="panel" aria-labelledby="question" onClose={onClose}>
      <form onSubmit={submit}>
        <h2 id="question">{question.title}</h2>
        <p class="muted">{question.consequence}</p>
        {question.fields}
        {refusal && (
          <p class="alert" role="alert">
            {refusal}
          </p>
        )}
        <div class="buttons">
          <button type="button" onClick={() => dialog.current?.close()}>
            Cancel
          </button>
          <button type="submit" class="danger" disabled={isBusy}>
            {question.verb}
          </button>
        </div>
      </form>
    </dialog>
  );
}
