import { MAX_CHAT_LENGTH, normaliseChat } from "@matchblade/protocol";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Session } from "../play/session.ts";
import { Dialog } from "./dialog.tsx";

/** Reports a player to the server's moderators. The answer comes as a line in the chat. */
export function ReportButton({
  session,
  guestId,
  name,
}: {
  session: Session;
  guestId: string;
  name: string;
}): JSX.Element {
  // Held from the click, because the seat may change hands while the reason is typed.
  const target = useSignal<{ guestId: string; name: string } | undefined>(undefined);
  function close(): void {
    target.value = undefined;
  }
  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    const reason = normaliseChat(String(new FormData(event.currentTarget as HTMLFormElement).get("reason")));
    if (target.value) session.link.send("report", { guestId: target.value.guestId, reason });
    close();
  }
  return (
    <>
      <button
        type="button"
        class="small quiet"
        aria-label={`Report ${name}`}
        onClick={() => {
          target.value = { guestId, name };
        }}
      >
        Report
      </button>
      {target.value && (
        <Dialog title={`Report ${target.value.name}`} onClose={close}>
          <form class="stack" onSubmit={onSubmit}>
            <p class="note">The moderators get both names and the room's recent chat. The player is not told.</p>
            <label class="field">
              <span>What happened?</span>
              <input name="reason" maxLength={MAX_CHAT_LENGTH} autoComplete="off" dir="auto" />
            </label>
            <button type="submit" class="primary">
              Send report
            </button>
          </form>
        </Dialog>
      )}
    </>
  );
}

/** Those who spoke in the chat and have since left, who can still be reported. */
export function FormerPlayers({ session, limit }: { session: Session; limit: number }): JSX.Element | null {
  const room = session.room.value;
  if (room?.seat === undefined) return null;
  const names = new Map(session.chat.value.flatMap(({ from }) => (from ? [[from.guestId, from.name] as const] : [])));
  const gone = [...names].filter(([guestId]) => !room.seats.some((seat) => seat.guestId === guestId));
  return (
    <>
      {gone.slice(-limit).map(([guestId, name]) => (
        <div key={guestId} class="row former-player">
          <span class="note">
            <bdi>{name}</bdi> has left
          </span>
          <ReportButton session={session} guestId={guestId} name={name} />
        </div>
      ))}
    </>
  );
}
