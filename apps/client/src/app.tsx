import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { serverInfo } from "./api/server.ts";
import { StockCodex } from "./codex/codex.tsx";
import { JourneyPage } from "./journey/journey-page.tsx";
import { FirstVisit, isFirstVisit } from "./menus/first-visit.tsx";
import { Home } from "./menus/home.tsx";
import { Invitation, MembersOnly } from "./menus/invitation.tsx";
import { Leaderboards } from "./menus/leaderboards.tsx";
import { ProfilePage } from "./menus/profile.tsx";
import { RecoverPage } from "./menus/recovery.tsx";
import { route } from "./platform/routes.ts";
import { ReplayScreen } from "./replay/replay-screen.tsx";
import { NextFight } from "./room/next-fight.tsx";
import { RoomScreen } from "./room/room-screen.tsx";
import { FailureDialog } from "./widgets/failure.tsx";

const isShutOut = computed(() => serverInfo.value?.lockedBy === "membersOnly");

export function App(): JSX.Element {
  const [error] = useErrorBoundary((thrown) => console.error(thrown));
  if (error) return <FailureDialog error={error} />;
  const { screen, id, arrival } = route.value;
  switch (screen) {
    case "quick":
      return <RoomScreen key={arrival} destination="quick" />;
    case "gauntlet":
    case "daily":
      return <RoomScreen key={arrival} destination="quick" choices={{ mode: screen }} />;
    case "event":
      return <RoomScreen key={arrival} destination="quick" choices={{ event: id }} />;
    case "private":
      return <RoomScreen key={arrival} destination={{ create: screen }} />;
    case "play":
      return <NextFight key={arrival} />;
    case "journey":
    case "party": {
      if (!id) return <JourneyPage key={arrival} />;
      const choices = { journey: id, gather: screen === "party" };
      return <RoomScreen key={arrival} destination={{ create: "private" }} choices={choices} />;
    }
    case "raid":
      return <RoomScreen key={arrival} destination={{ raidId: id }} />;
    case "watch":
      return <RoomScreen key={arrival} destination={id ? { raidId: id } : "quick"} spectate />;
    case "replay":
      return <ReplayScreen key={arrival} fightId={id} />;
    case "leaderboards":
      return <Leaderboards key={arrival} />;
    case "profile":
      return <ProfilePage key={arrival} />;
    case "recover":
      return <RecoverPage key={arrival} />;
    case "join":
      return <Invitation key={arrival} code={id} />;
    default:
      if (isShutOut.value) return <MembersOnly key={arrival} />;
      return (
        <>
          {isFirstVisit() ? <FirstVisit key={arrival} screen={screen} /> : <Home key={arrival} />}
          {screen === "codex" && <StockCodex />}
        </>
      );
  }
}
