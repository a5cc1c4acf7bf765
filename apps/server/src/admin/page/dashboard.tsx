import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Outcome } from "../../operations/sentences.ts";
import type { LoadView } from "../views.ts";
import { type Act, type AdminApi, usePolled } from "./api.ts";
import { Confirmation, type Question } from "./confirmation.tsx";
import { Nodes } from "./nodes.tsx";
import { PLOTTED_MS, Plots } from "./plots.tsx";
import { Raids } from "./raids.tsx";
import { Records } from "./records.tsx";

const LOAD_EVERY_MS = 2000;
const SUCCESS_SHOWN_MS = 8000;

export function Dashboard({ api, onSignOut }: { api: AdminApi; onSignOut(): void }): JSX.Element {
  const [outcome, setOutcome] = useState<Outcome>();
  const [question, setQuestion] = useState<Question>();
  const [actionsDone, setActionsDone] = useState(0);
  const { view, problem } = usePolled<LoadView>((last) => fetchLoad(api, last), LOAD_EVERY_MS, [actionsDone]);

  const act: Act = async (name, body = {}) => {
    const result = await api.request<Outcome>(name, body).catch(({ message }: Error) => ({ ok: false, message }));
    setOutcome(result);
    setActionsDone((done) => done + 1);
    return result;
  };
  useEffect(() => {
    const timer = outcome?.ok ? setTimeout(() => setOutcome(undefined), SUCCESS_SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [outcome]);

  const problems = problem
    ? [problem]
    : (view?.nodes ?? []).flatMap((node) => node.problems.map((each) => `${node.name}: ${each}`));
  return (
    <>
      <header>
        <h1>
          {view?.name ?? "Matchblade"} <span>admin</span>
        </h1>
        <Announce act={act} />
        <button type="button" onClick={() => act("reload")}>
          Reload settings
        </button>
        <button type="button" onClick={onSignOut}>
          Sign out
        </button>
      </header>
      <main>
        {problems.map((text) => (
          <p key={text} class="alert" role="alert">
            {text}
          </p>
        ))}
        {view && (
          <>
            <Plots view={view} />
            <Raids api={api} actionsDone={actionsDone} nodes={view.nodes} ask={setQuestion} />
            <Nodes view={view} ask={setQuestion} />
            <Records api={api} actionsDone={actionsDone} act={act} />
          </>
        )}
        <div role="status">
          {outcome && (
            <div class={`outcome ${outcome.ok ? "good" : "bad"}`}>
              <p>{outcome.message}</p>
              <button type="button" onClick={() => setOutcome(undefined)}>
                Dismiss
              </button>
            </div>
          )}
        </div>
      </main>
      {question && <Confirmation question={question} act={act} onClose={() => setQuestion(undefined)} />}
    </>
  );
}

function Announce({ act }: { act: Act }): JSX.Element {
  const [text, setText] = useState("");
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if ((await act("announce", { text })).ok) setText("");
  };
  return (
    <form class="announce" onSubmit={submit}>
      <input
        aria-label="Announcement"
        placeholder="A message to every player"
        required
        maxLength={200}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button type="submit" class="primary">
        Announce
      </button>
    </form>
  );
}

/** Asks only for the samples that are new, and joins them to those at hand. */
async function fetchLoad(api: AdminApi, last?: LoadView): Promise<LoadView> {
  const view = await api.request<LoadView>(`load?since=${last?.nowMs ?? 0}`);
  const nodes = view.nodes.map((node) => {
    const held = last?.nodes.find(({ id }) => id === node.id)?.samples ?? [];
    const earlier = held.filter(({ atMs }) => atMs > view.nowMs - PLOTTED_MS && atMs < node.samples[0].atMs);
    return { ...node, samples: [...earlier, ...node.samples] };
  });
  return { ...view, nodes };
}
