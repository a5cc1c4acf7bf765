import type { JSX } from "preact";
import type { Act, AdminApi } from "./api.ts";
import type { Question } from "./confirmation.tsx";
import type { Subject } from "./questions.tsx";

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

export function Stale({ problem }: { problem?: string }): JSX.Element | null {
  return problem ? <p class="muted">This list is not up to date. {problem}</p> : null;
}
