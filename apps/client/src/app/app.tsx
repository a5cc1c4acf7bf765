import type { JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { FailureDialog } from "../menus/failure.tsx";
import { Home } from "../menus/home.tsx";
import { Leaderboards } from "../menus/leaderboards.tsx";
import { ProfilePage } from "../menus/profile.tsx";
import { RaidScreen } from "../play/raid-screen.tsx";
import { ReplayScreen } from "../replay/replay-screen.tsx";
import { route } from "./routes.ts";

export function App(): JSX.Element {
  const [error] = useErrorBoundary((thrown) => console.error(thrown));
  if (error) return <FailureDialog error={error} />;
  const { screen, id, arrival } = route.value;
  switch (screen) {
    case "quick":
      return <RaidScreen key={arrival} destination="quick" />;
    case "private":
    case "tutorial":
      return <RaidScreen key={arrival} destination={{ create: screen }} />;
    case "raid":
      return <RaidScreen key={arrival} destination={{ raidId: id }} />;
    case "watch":
      return <RaidScreen key={arrival} destination={id ? { raidId: id } : "quick"} spectate />;
    case "replay":
      return <ReplayScreen key={arrival} fightId={id} />;
    case "leaderboards":
      return <Leaderboards key={arrival} />;
    case "profile":
      return <ProfilePage key={arrival} />;
    default:
      return <Home key={arrival} />;
  }
}
