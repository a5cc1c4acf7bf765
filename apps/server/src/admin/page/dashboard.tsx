import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Outcome } from "../../operations/sentences.ts";
import type { LoadView } from "../views.ts";
import { type Act, type AdminApi, usePolled } from "./api.ts";
import { Boards } from "./boards.tsx";
import { Confirmation, type Question } from "./confirmation.tsx";
import { type Controls, SmallButton } from "./controls.tsx";
import { Guest } from "./guest.tsx";
import { Guests } from "./guests.tsx";
import { Invitations, Members } from "./members.tsx";
import { Nodes } from "./nodes.tsx";
import { Players } from "./players.tsx";
import { PLOTTED_MS, Plots } from "./plots.tsx";
import { Raids } from "./raids.tsx";
import { Records } from "./records.tsx";
import { Reports } from "./reports.tsx";
import { term } from "./wording.ts";

const LOAD_EVERY_MS = 2000;
const SUCCESS_SHOWN_MS = 8000;

export function Dashboard({ api, onSignOut }: { api: AdminApi; onSignOut(): void }): JSX.Element {
  const [outcome, setOutcome] = useState<Outcome>();
  const [question, setQuestion] = useState<Question>();
  const [actionsDone, setActionsDone] = useState(0);
  const { view, problem } = usePolled<LoadView>((last) => fetchLoad(api, last), LOAD_EVERY_MS, [actionsDone]);

  const [guestId, setGuestId] = useState<string>();
  const isAdmin = view?.operator.isAdmin ?? false;

  const act: Act = async (name, body = {}, showsRefusal) => {
    const result = await api.act(name, body);
    setOutcome(result.ok || !showsRefusal?.() ? result : undefined);
    setActionsDone((done) => done + 1);
    return result;
  };
  const download = (path: string, fileName: string): void =>
    void api.request<object>(path).then(
      (data) => saveJson(data, fileName),
      ({ message }: Error) => setOutcome({ ok: false, message }),
    );
  const showGuest = (id: string): void => {
    setGuestId(id);
    document.querySelector(".guest")?.scrollIntoView();
  };
  const controls: Controls = { api, actionsDone, isAdmin, act, ask: setQuestion, showGuest, download };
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
          {view?.name ?? "Matchblade"} <span>{!view || isAdmin ? "admin" : `moderator ${view.operator.name}`}</span>
        </h1>
        <Announce act={act} />
        {isAdmin && (
          <button type="button" onClick={() => act("reload")}>
            Reload settings
          </button>
        )}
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
            {view.announcement && (
              <div class="panel heading">
                <p>
                  <span class="muted">On the home screen {term(view.announcement)}:</span>{" "}
                  <bdi>{view.announcement.text}</bdi>
                </p>
                <SmallButton onClick={() => act("unannounce")}>Take down</SmallButton>
              </div>
            )}
            <Plots view={view} />
            <Raids nodes={view.nodes} controls={controls} />
            <Reports controls={controls} />
            {guestId && (
              <Guest key={guestId} guestId={guestId} controls={controls} onClose={() => setGuestId(undefined)} />
            )}
            <div class="pair">
              <Guests controls={controls} />
              <Boards controls={controls} />
            </div>
            <div class="pair">
              <Invitations controls={controls} />
              <Members controls={controls} />
            </div>
            <Players controls={controls} />
            <Records controls={controls} />
            <Nodes view={view} ask={setQuestion} />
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

function saveJson(data: object, download: string): void {
  const href = URL.createObjectURL(new Blob([JSON.stringify(data, null, 2)], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download }).click();
  URL.revokeObjectURL(href);
}

/** Polls for new load samples only, and appends them to those already fetched. */
async function fetchLoad(api: AdminApi, last?: LoadView): Promise<LoadView> {
  const view = await api.request<LoadView>(`load?since=${last?.nowMs ?? 0}`);
  const nodes = view.nodes.map((node) => {
    const held = last?.nodes.find(({ id }) => id === node.id)?.samples ?? [];
    const earlier = held.filter(({ atMs }) => atMs > view.nowMs - PLOTTED_MS && atMs < node.samples[0].atMs);
    return { ...node, samples: [...earlier, ...node.samples] };
  });
  return { ...view, nodes };
}
