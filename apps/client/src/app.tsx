import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { serverInfo } from "./api/server.ts";
import { StockCodex } from "./codex/codex.tsx";
import { FirstVisit, isFirstVisit } from "./menus/first-visit.tsx";
import { Home } from "./menus/home.tsx";
import { loadPart } from "./platform/media.ts";
import { route } from "./platform/routes.ts";
import { NextFight } from "./room/next-fight.tsx";
import { RoomScreen } from "./room/room-screen.tsx";
import { FailureDialog } from "./widgets/failure.tsx";
import { Backdrop, useLoaded } from "./widgets/page.tsx";

const isShutOut = computed(() => serverInfo.value?.lockedBy === "membersOnly");

/** Shows one of the screens that are left out of the first load. */
function Rare({ show }: { show(screens: typeof import("./rare-screens.ts")): JSX.Element }): JSX.Element {
  const { value: screens, error } = useLoaded(() => loadPart(() => import("./rare-screens.ts")), []).value;
  if (error) return <FailureDialog error={error} />;
  return screens ? show(screens) : <Backdrop />;
}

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
      if (!id) return <Rare key={arrival} show={({ JourneyPage }) => <JourneyPage />} />;
      const choices = { journey: id, gather: screen === "party" };
      return <RoomScreen key={arrival} destination={{ create: "private" }} choices={choices} />;
    }
    case "raid":
      return <RoomScreen key={arrival} destination={{ raidId: id }} />;
    case "watch":
      return <RoomScreen key={arrival} destination={id ? { raidId: id } : "quick"} spectate />;
    case "replay":
      return <Rare key={arrival} show={({ ReplayScreen }) => <ReplayScreen fightId={id} />} />;
    case "leaderboards":
      return <Rare key={arrival} show={({ Leaderboards }) => <Leaderboards />} />;
    case "profile":
      return <Rare key={arrival} show={({ ProfilePage }) => <ProfilePage />} />;
    case "recover":
      return <Rare key={arrival} show={({ RecoverPage }) => <RecoverPage />} />;
    case "join":
      return <Rare key={arrival} show={({ Invitation }) => <Invitation code={id} />} />;
    default:
      if (isShutOut.value) return <Rare key={arrival} show={({ MembersOnly }) => <MembersOnly />} />;
      return (
        <>
          {isFirstVisit() ? <FirstVisit key={arrival} screen={screen} /> : <Home key={arrival} />}
          {screen === "codex" && <StockCodex />}
        </>
      );
  }
}
