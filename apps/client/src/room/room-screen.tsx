import type { RaidChoices } from "@matchblade/protocol";
import type { Destination } from "@matchblade/protocol/link";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { dropText } from "../content/sentences.ts";
import { usePressGuard } from "../controls/press-guard.ts";
import { HOME } from "../platform/routes.ts";
import type { RoomView } from "../play/room-view.ts";
import { Session } from "../play/session.ts";
import { FailureDialog } from "../widgets/failure.tsx";
import { Busy } from "../widgets/page.tsx";
import { FightScreen } from "./fight-screen.tsx";
import { Lobby } from "./lobby.tsx";
import { QuestionDialog } from "./question.tsx";

function Notices({ session }: { session: Session }): JSX.Element {
  const { announcement, draining } = session.notices.value;
  const dropped = session.failure.value === undefined ? session.dropped.value : undefined;
  const list = useRef<HTMLDivElement>(null);
  // Reopen the popover for each notice, which lifts it above any dialog.
  useEffect(() => {
    list.current?.togglePopover?.(false);
    list.current?.togglePopover?.(true);
  }, [announcement, draining, dropped]);
  return (
    <div class="notices" role="status" popover="manual" ref={list}>
      {dropped && (
        <p class="notice bad">
          <i class="spinner" />
          {dropText(dropped)}
          <a href={HOME}>Leave</a>
        </p>
      )}
      {draining && !dropped && <p class="notice bad lasting">{draining}</p>}
      {announcement && <p class="notice">{announcement}</p>}
    </div>
  );
}

function Room({ session, room }: { session: Session; room: RoomView }): JSX.Element | null {
  const { dismissedId } = session;
  const raid = session.raid.value;
  const rules = session.rules.value;
  if (rules === undefined) return null;
  const inLobby = room.stage === "lobby" || (room.stage === "results" && dismissedId.value === room.fightId);
  if (raid === undefined || inLobby) return <Lobby session={session} room={room} rules={rules} />;
  return (
    <FightScreen
      key={raid.id}
      session={session}
      raid={raid}
      room={room}
      onLobby={() => {
        dismissedId.value = room.fightId;
      }}
    />
  );
}

export function RoomScreen(props: {
  destination: Destination;
  spectate?: boolean;
  choices?: RaidChoices;
}): JSX.Element {
  const session = useMemo(() => new Session(props.spectate ?? false, props.choices), []);
  useEffect(() => {
    // Expose the session to the browser's console, tests and the screenshot script.
    Object.assign(globalThis, { matchblade: session });
    void session.join(props.destination);
    return () => {
      session.leave();
      Object.assign(globalThis, { matchblade: undefined });
    };
  }, []);

  const room = session.room.value;
  const failure = session.failure.value;
  usePressGuard(room !== undefined && failure !== undefined);
  if (session.updating.value) return <Busy text="Updating the game…" />;
  if (failure !== undefined) return <FailureDialog error={failure} />;
  return (
    <>
      {room ? <Room session={session} room={room} /> : <Busy text="Joining the raid…" />}
      <QuestionDialog session={session} />
      <Notices session={session} />
    </>
  );
}
