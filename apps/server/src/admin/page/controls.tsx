import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Act, AdminApi } from "./api.ts";
import type { Question } from "./confirmation.tsx";
import type { Subject } from "./questions.tsx";

/** The page is drawn again every two seconds, and a list can have thousands of entries. */
const MAX_ROWS = 100;

/** What the dashboard gives each of its panels. */
export interface Controls {
  api: AdminApi;
  /** A counter that rises after each action, which makes the panels reload at once. */
  actionsDone: number;
  isAdmin: boolean;
  act: Act;
  ask(question: Question): void;
  showGuest(guestId: string): void;
  /** Saves the answer to a request as a file. */
  download(path: string, fileName: string): void;
}

export function GuestLink({ guest, controls }: { guest: Subject; controls: Controls }): JSX.Element {
  return (
    <button type="button" class="link" title={guest.guestId} onClick={() => controls.showGuest(guest.guestId)}>
      <bdi>{guest.name || guest.guestId}</bdi>
    </button>
  );
}

export function SmallButton(props: { label?: string; onClick(): unknown; children: string }): JSX.Element {
  return (
    <button type="button" class="small" aria-label={props.label} onClick={props.onClick}>
      {props.children}
    </button>
  );
}

export function Facts({ facts }: { facts: (string | false | undefined)[] }): JSX.Element {
  return <p class="muted">{facts.filter(Boolean).join(" · ")}</p>;
}

interface LongListProps<Entry> {
  /** What the entries are, in the plural. */
  of: string;
  entries?: Entry[];
  children(entry: Entry): JSX.Element;
}

/** Shows the first entries. If there are more, a field narrows the list by any text in them. */
export function LongList<Entry extends object>({ of, entries = [], children }: LongListProps<Entry>): JSX.Element {
  const [typed, setTyped] = useState("");
  const wanted = typed.trim().toLowerCase();
  const isMatch = (value: unknown): boolean => typeof value === "string" && value.toLowerCase().includes(wanted);
  const found = wanted ? entries.filter((entry) => Object.values(entry).some(isMatch)) : entries;
  return (
    <>
      {(typed || entries.length > MAX_ROWS) && (
        <div class="heading">
          <p class="muted">
            Showing {Math.min(found.length, MAX_ROWS)} of {entries.length}
          </p>
          <input
            type="search"
            aria-label={`Search the ${of}`}
            placeholder={`Search the ${of}`}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </div>
      )}
      <ul class="entries scrolling">{found.slice(0, MAX_ROWS).map(children)}</ul>
    </>
  );
}

export function Stale({ problem }: { problem?: string }): JSX.Element | null {
  return problem ? <p class="muted">This list is not up to date. {problem}</p> : null;
}
