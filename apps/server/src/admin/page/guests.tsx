import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GuestsView } from "../views.ts";
import { usePolled } from "./api.ts";
import { type Controls, Facts, GuestLink, Stale } from "./controls.tsx";
import { moment } from "./wording.ts";

/** A search reads every guest's name, so it waits for a pause in the typing and is seldom repeated. */
const TYPING_PAUSE_MS = 300;
const GUESTS_EVERY_MS = 30_000;

export function Guests({ controls }: { controls: Controls }): JSX.Element {
  const { api, actionsDone } = controls;
  const [typed, setTyped] = useState("");
  const [search, setSearch] = useState("");
  useEffect(() => {
    const timer = setTimeout(setSearch, TYPING_PAUSE_MS, typed);
    return () => clearTimeout(timer);
  }, [typed]);
  const path = `guests?search=${encodeURIComponent(search.toWellFormed())}`;
  const { view, problem } = usePolled(() => api.request<GuestsView>(path), GUESTS_EVERY_MS, [path, actionsDone]);
  return (
    <section class="panel" aria-label="Guests">
      <div class="heading">
        <h2>Guests</h2>
        <input
          type="search"
          aria-label="Find a guest"
          placeholder="Find a name or id"
          maxLength={100}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </div>
      <Stale problem={problem} />
      {view?.guests.length === 0 && <p class="empty">{search ? "No guest matches." : "Nobody has played yet."}</p>}
      <ul class="entries scrolling">
        {view?.guests.map((guest) => (
          <li key={guest.guestId}>
            <div>
              <GuestLink guest={guest} controls={controls} />
              <Facts
                facts={[
                  guest.boardName && `won as ${guest.boardName}`,
                  guest.formerName && `earlier ${guest.formerName}`,
                  `last seen ${moment(guest.lastSeenMs)}`,
                ]}
              />
            </div>
            <code>{guest.guestId}</code>
          </li>
        ))}
      </ul>
    </section>
  );
}
