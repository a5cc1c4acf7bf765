import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { NodeReport } from "../../operations/fleet.ts";
import type { PlayerReport } from "../../room/listing.ts";
import type { RaidsView } from "../views.ts";
import { usePolled } from "./api.ts";
import type { Question } from "./confirmation.tsx";
import { type Controls, GuestLink, Stale } from "./controls.tsx";
import { banQuestion } from "./questions.tsx";
import { count, duration } from "./wording.ts";

const RAIDS_EVERY_MS = 3000;

export function Raids({ nodes, controls }: { nodes: NodeReport[]; controls: Controls }): JSX.Element {
  const { api, actionsDone } = controls;
  const [search, setSearch] = useState("");
  const path = `raids?search=${encodeURIComponent(search.toWellFormed())}`;
  const { view, problem } = usePolled(() => api.request<RaidsView>(path), RAIDS_EVERY_MS, [path, actionsDone]);
  const nodeName = (id: string): string | undefined =>
    nodes.length > 1 ? nodes.find((node) => node.id === id)?.name : undefined;
  return (
    <section class="panel">
      <div class="heading">
        <h2>
          Live raids{" "}
          <span>
            {view && (view.count > view.raids.length ? `${view.raids.length} of ${count(view.count)}` : view.count)}
          </span>
        </h2>
        <input
          type="search"
          aria-label="Find a raid"
          placeholder="Find a name, address or code"
          maxLength={100}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      </div>
      <Stale problem={problem} />
      {view?.count === 0 && <p class="empty">{search ? "No raid matches." : "Nobody is playing."}</p>}
      <div class="cards raids">
        {view?.raids.map((raid) => (
          <Raid key={raid.raidId} raid={raid} node={nodeName(raid.processId)} controls={controls} />
        ))}
      </div>
    </section>
  );
}

function Raid({
  raid,
  node,
  controls,
}: {
  raid: RaidsView["raids"][number];
  node?: string;
  controls: Controls;
}): JSX.Element {
  const { raidId } = raid;
  const facts = [
    raid.loadTest ? "load test" : raid.kind,
    raid.difficulty,
    duration(raid.ageSeconds),
    node && `on ${node}`,
  ];
  const close: Question = {
    title: `Close raid ${raidId}?`,
    consequence: "Its players are told that the operator closed it. A fight under way is recorded as abandoned.",
    verb: "Close raid",
    action: "close",
    body: () => ({ raidId }),
  };
  return (
    <article aria-label={`Raid ${raidId}`}>
      <div class="heading">
        <h3>{raid.bossName}</h3>
        <span class={`badge ${raid.stage === "fighting" ? "good" : ""}`}>{raid.stage}</span>
      </div>
      <p class="muted">
        <code>{raidId}</code> · {facts.filter(Boolean).join(" · ")}
      </p>
      {raid.heartShare !== undefined && <progress aria-label="The boss's heart" value={raid.heartShare} />}
      <ul>
        {raid.people.map((person) => (
          <Person key={`${person.seat} ${person.guestId}`} person={person} controls={controls} />
        ))}
      </ul>
      <div class="buttons">
        <a class="button" href={`../#/watch/${raidId}`} target="_blank" rel="noopener">
          Spectate
        </a>
        <button type="button" onClick={() => controls.ask(close)}>
          Close
        </button>
      </div>
    </article>
  );
}

function Person({ person, controls }: { person: PlayerReport; controls: Controls }): JSX.Element {
  const { name, guestId, seat, address, connected } = person;
  const note = !guestId ? "bot" : [seat < 0 && "watching", connected ? address : "away"].filter(Boolean).join(" · ");
  const kick: Question = {
    title: `Kick ${name}?`,
    consequence: "They cannot return to this raid, but may join another.",
    verb: "Kick",
    action: "kick",
    body: () => ({ guestId, name }),
  };
  return (
    <li class={`seat-${seat}`}>
      {guestId ? <GuestLink guest={person} controls={controls} /> : <bdi>{name}</bdi>}
      <span class="muted">{note}</span>
      {guestId && (
        <>
          <button type="button" class="small" aria-label={`Kick ${name}`} onClick={() => controls.ask(kick)}>
            Kick
          </button>
          <button
            type="button"
            class="small"
            aria-label={`Ban ${name}`}
            onClick={() => controls.ask(banQuestion(person))}
          >
            Ban
          </button>
        </>
      )}
    </li>
  );
}
