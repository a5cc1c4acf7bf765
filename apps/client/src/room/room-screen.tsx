import type { RaidChoices } from "@matchblade/protocol";
import type { Destination } from "@matchblade/protocol/link";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { journeyProgress, refreshProgress } from "../api/journey.ts";
import { usePressGuard } from "../controls/press-guard.ts";
import { t } from "../language/text.ts";
import type { RoomView } from "../play/room-view.ts";
import { Session } from "../play/session.ts";
import { RoomReplay } from "../replay/room-replay.tsx";
import { FailureDialog } from "../widgets/failure.tsx";
import { Busy } from "../widgets/page.tsx";
import { FightScreen } from "./fight-screen.tsx";
import { JourneyParty } from "./journey-party.tsx";
import { Lobby } from "./lobby.tsx";
import { NoticeLines } from "./notices.tsx";
import { QuestionDialog } from "./question.tsx";

function Room({ session, room }: { session: Session; room: RoomView }): JSX.Element | null {
  const { dismissedId } = session;
  const raid = session.raid.value;
  const rules = session.rules.value;
  if (rules === undefined) return null;
  const replay = session.replay.value;
  if (replay?.fightId === room.fightId && room.stage === "results") {
    return (
      <RoomReplay
        {...replay}
        onClose={() => {
          session.arena.reset();
          session.replay.value = undefined;
        }}
      />
    );
  }
  const inLobby = room.stage === "lobby" || (room.stage === "results" && dismissedId.value === room.fightId);
  // The party has left the journey for the raids, so a fight's ending has nothing more to offer.
  const hasMovedOn = room.stage === "results" && Boolean(raid?.latest.journeyId) && !room.journey;
  if (raid === undefined || inLobby || hasMovedOn) {
    return room.journey ? (
      <JourneyParty session={session} room={room} />
    ) : (
      <Lobby session={session} room={room} rules={rules} />
    );
  }
  return (
    <FightScreen
      key={raid}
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
  // An ending's news is told against the progress from before it. A first visitor has a profile only once they are in.
  useEffect(() => {
    if (room && !journeyProgress()) refreshProgress().catch(() => {});
  }, [room === undefined]);

  const failure = session.failure.value;
  const isAboutToBegin = props.choices?.journey && !props.choices.gather && room?.stage === "lobby" && !room.fightId;
  usePressGuard(room !== undefined && failure !== undefined);
  if (session.updating.value) return <Busy text={t("Updating the game…")} />;
  if (failure !== undefined) return <FailureDialog error={failure} />;
  return (
    <>
      {room && !isAboutToBegin ? <Room session={session} room={room} /> : <Busy text={t("Joining the raid…")} />}
      <QuestionDialog session={session} />
      <NoticeLines session={session} />
    </>
  );
}
