import type { Destination } from "@matchblade/protocol/link";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { HOME } from "../app/routes.ts";
import { FailureDialog } from "../menus/failure.tsx";
import { Lobby } from "../menus/lobby.tsx";
import { Busy } from "../menus/page.tsx";
import { FightScreen } from "./fight-screen.tsx";
import type { RoomView } from "./room-view.ts";
import { Visit } from "./visit.ts";

function Notices({ visit }: { visit: Visit }): JSX.Element {
  const { announcement, draining } = visit.notices.value;
  const dropped = visit.failure.value === undefined ? visit.dropped.value : undefined;
  const list = useRef<HTMLDivElement>(null);
  // Opened anew for each notice, which lifts it above any dialog.
  useEffect(() => {
    list.current?.togglePopover?.(false);
    list.current?.togglePopover?.(true);
  }, [announcement, draining, dropped]);
  return (
    <div class="notices" role="status" popover="manual" ref={list}>
      {dropped && (
        <p class="notice bad">
          <i class="spinner" />
          {dropped === "moving" ? "The raid is moving to another server." : "Connection lost."} Reconnecting…
          <a href={HOME}>Leave</a>
        </p>
      )}
      {draining && !dropped && <p class="notice bad">{draining}</p>}
      {announcement && <p class="notice">{announcement}</p>}
    </div>
  );
}

function Room({ visit, room }: { visit: Visit; room: RoomView }): JSX.Element | null {
  /** The fight whose results the player has left for the lobby. */
  const dismissedId = useSignal("");
  const fight = visit.fight.value;
  const rules = visit.rules.value;
  if (rules === undefined) return null;
  if (room.kind === "tutorial" && room.stage === "lobby") return <Busy text="Setting up the yard…" />;
  const inLobby = room.stage === "lobby" || (room.stage === "results" && dismissedId.value === room.fightId);
  if (fight === undefined || inLobby) return <Lobby visit={visit} room={room} rules={rules} />;
  return (
    <FightScreen
      key={fight.id}
      visit={visit}
      fight={fight}
      room={room}
      onLobby={() => {
        dismissedId.value = room.fightId;
      }}
    />
  );
}

export function RaidScreen(props: { destination: Destination; spectate?: boolean }): JSX.Element {
  const visit = useMemo(() => new Visit(props.spectate ?? false), []);
  useEffect(() => {
    // For the browser's console, tests and the screenshot script.
    Object.assign(globalThis, { matchblade: visit });
    void visit.join(props.destination);
    return () => {
      visit.leave();
      Object.assign(globalThis, { matchblade: undefined });
    };
  }, []);

  const room = visit.room.value;
  const failure = visit.failure.value;
  if (failure !== undefined) return <FailureDialog error={failure} />;
  return (
    <>
      {room ? <Room visit={visit} room={room} /> : <Busy text="Joining the raid…" />}
      <Notices visit={visit} />
    </>
  );
}
