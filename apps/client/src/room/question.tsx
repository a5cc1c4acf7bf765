import { MAX_CHAT_LENGTH, normaliseChat } from "@matchblade/protocol";
import type { JSX } from "preact";
import { usePressGuard } from "../controls/press-guard.ts";
import { t } from "../language/text.ts";
import type { Question, Session } from "../play/session.ts";
import { Dialog } from "../widgets/dialog.tsx";
import { formerPlayers } from "./party-news.tsx";
import { GuestTools } from "./seat-tools.tsx";

interface QuestionProps extends Question {
  session: Session;
  onClose(): void;
}

function isHere({ room, party }: Session, guestId: string): boolean {
  const { waiting, watching = [] } = party.value;
  return [...(room.value?.seats ?? []), ...waiting, ...watching].some((guest) => guest.guestId === guestId);
}

function Options({ session, guestId, name, onClose }: QuestionProps): JSX.Element {
  const room = session.room.value;
  return (
    <Dialog title={name} class="question" onClose={onClose}>
      {room && isHere(session, guestId) ? (
        <GuestTools {...{ session, room, guestId, name }} />
      ) : (
        <p>{t("They have already left.")}</p>
      )}
      <p class="note">{t("Mute hides their chat, calls and pings, from you alone.")}</p>
    </Dialog>
  );
}

/** The form that reports a guest. The server's answer comes as a line in the chat. */
function Report({ session, guestId, name, onClose }: QuestionProps): JSX.Element {
  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    const reason = normaliseChat(String(new FormData(event.currentTarget as HTMLFormElement).get("reason")));
    session.link.send("report", { guestId, reason });
    onClose();
  }
  return (
    <Dialog title={t("Report {name}", { name })} class="question" onClose={onClose}>
      <form class="stack" onSubmit={onSubmit}>
        <p class="note">{t("The moderators get both names and the room's recent chat. The player is not told.")}</p>
        <label class="field">
          <span>{t("What happened?")}</span>
          <input name="reason" maxLength={MAX_CHAT_LENGTH} autoComplete="off" dir="auto" />
        </label>
        <button type="submit" class="primary">
          {t("Send report")}
        </button>
      </form>
    </Dialog>
  );
}

/** Asks which of the former players to report, or which of the spectators to kick. */
function GuestList({ session, about, onClose }: QuestionProps): JSX.Element {
  const [title, guests, next] =
    about === "former"
      ? ([t("Report whom?"), formerPlayers(session), "report"] as const)
      : ([t("Kick whom?"), session.party.value.watching ?? [], "kick"] as const);
  return (
    <Dialog title={title} class="question" onClose={onClose}>
      {guests.map((guest) => (
        <button type="button" key={guest.guestId} onClick={() => session.ask({ about: next, ...guest })}>
          <bdi>{guest.name}</bdi>
        </button>
      ))}
    </Dialog>
  );
}

function Removal({ session, about, guestId, name, onClose }: QuestionProps): JSX.Element {
  usePressGuard();
  const isKick = about === "kick";
  const hasLeft = !isHere(session, guestId);
  const effect = isKick
    ? t("They cannot come back to this raid unless you undo it.")
    : t("If two players vote within 30 seconds, the leader is removed and cannot come back.");
  function remove(): void {
    session.link.send(isKick ? "kick" : "vote", { guestId });
    onClose();
  }
  return (
    <Dialog
      title={isKick ? t("Kick {name}?", { name }) : t("Vote out {name}?", { name })}
      class="question"
      onClose={onClose}
    >
      <p role="status">{hasLeft ? t("They have already left.") : effect}</p>
      <div class="pair">
        <button type="button" onClick={onClose}>
          {t("Cancel")}
        </button>
        <button type="button" class="primary" disabled={hasLeft || Boolean(session.dropped.value)} onClick={remove}>
          {isKick ? t("Kick") : t("Vote out")}
        </button>
      </div>
    </Dialog>
  );
}

/** The open dialog about another guest. The session owns it, so that it outlasts a change of seat or screen. */
export function QuestionDialog({ session }: { session: Session }): JSX.Element | null {
  const question = session.question.value;
  if (question === undefined) return null;
  const Asked = {
    options: Options,
    former: GuestList,
    spectators: GuestList,
    report: Report,
    kick: Removal,
    vote: Removal,
  }[question.about];
  return <Asked {...question} session={session} onClose={() => session.ask(undefined)} />;
}
