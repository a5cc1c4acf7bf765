import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { NodeReport } from "../../operations/fleet.ts";
import type { PlayerReport } from "../../room/listing.ts";
import type { RaidsView } from "../views.ts";
import { type AdminApi, usePolled } from "./api.ts";
import type { Question } from "./confirmation.tsx";
import { count, duration } from "./wording.ts";

const RAIDS_EVERY_MS = 3000;

type Ask = (question: Question) => void;

interface Props {
  api: AdminApi;
  actionsDone: number;
  nodes: NodeReport[];
  ask: Ask;
}

export function Raids({ api, actionsDone, nodes, ask }: Props): JSX.Element {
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
      {problem && <p class="muted">This list is not up to date. {problem}</p>}
      {view?.count === 0 && <p class="empty">{search ? "No raid matches." : "Nobody is playing."}</p>}
      <div class="raids">
        {view?.raids.map((raid) => (
          <Raid key={raid.raidId} raid={raid} node={nodeName(raid.processId)} ask={ask} />
        ))}
      </div>
    </section>
  );
}

function Raid({ raid, node, ask }: { raid: RaidsView["raids"][number]; node?: string; ask: Ask }): JSX.Element {
  const { raidId } = raid;
  const facts = [
    raid.loadTest ? "load test" : raid.kind,
    raid.difficulty,
    raid.ruleset === "classic" && raid.ruleset,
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
          <Person key={`${person.seat} ${person.guestId}`} person={person} ask={ask} />
        ))}
      </ul>
      <div class="buttons">
        <a class="button" href={`../#/watch/${raidId}`} target="_blank" rel="noopener">
          Spectate
        </a>
        <button type="button" onClick={() => ask(close)}>
          Close
        </button>
      </div>
    </article>
  );
}

function Person({ person, ask }: { person: PlayerReport; ask: Ask }): JSX.Element {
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
      <bdi title={guestId}>{name}</bdi>
      <span class="muted">{note}</span>
      {guestId && (
        <>
          <button type="button" class="small" aria-label={`Kick ${name}`} onClick={() => ask(kick)}>
            Kick
          </button>
          <button type="button" class="small" aria-label={`Ban ${name}`} onClick={() => ask(banQuestion(person))}>
            Ban
          </button>
        </>
      )}
    </li>
  );
}

function banQuestion({ name, guestId, address }: PlayerReport): Question {
  return {
    title: `Ban ${name}?`,
    consequence:
      "A guest who clears their browser's storage becomes a new guest. Banning the address stops that, and everyone who shares it.",
    verb: "Ban",
    action: "ban",
    fields: (
      <>
        <label>
          Reason
          <input name="reason" maxLength={200} />
        </label>
        <label>
          Length
          <select name="hours">
            <option value="24">A day</option>
            <option value="1">An hour</option>
            <option value="168">A week</option>
            <option value="">For good</option>
          </select>
        </label>
        {address && (
          <label class="check">
            <input type="checkbox" name="address" value={address} /> Also ban the address {address}
          </label>
        )}
      </>
    ),
    body: (form) => ({
      guestId,
      name,
      reason: form.get("reason"),
      hours: Number(form.get("hours")) || undefined,
      address: form.get("address") ?? undefined,
    }),
  };
}
