import type { JSX } from "preact";
import { nextFightId, refreshProgress } from "../api/journey.ts";
import { refreshServerInfo, serverInfo } from "../api/server.ts";
import { t } from "../language/text.ts";
import { FailureDialog } from "../widgets/failure.tsx";
import { Busy, useLoaded } from "../widgets/page.tsx";
import { RoomScreen } from "./room-screen.tsx";

async function findNextFight(): Promise<{ journey: string | undefined }> {
  // A guest whose progress cannot be read begins at the first fight, and any refusal comes from the join.
  await Promise.all([serverInfo.peek()?.locked === false || refreshServerInfo(), refreshProgress().catch(() => {})]);
  return { journey: nextFightId() };
}

/** Begins the guest's next fight of the journey or, when none is left, Quick play. */
export function NextFight(): JSX.Element {
  const { value, error } = useLoaded(findNextFight, []).value;
  if (error) return <FailureDialog error={error} />;
  if (!value) return <Busy text={t("Joining the raid…")} />;
  return value.journey ? (
    <RoomScreen destination={{ create: "private" }} choices={value} />
  ) : (
    <RoomScreen destination="quick" />
  );
}
