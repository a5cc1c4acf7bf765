/** The confirmations that several parts of the page ask for. */
import type { JSX } from "preact";
import type { Question } from "./confirmation.tsx";

export interface Subject {
  guestId: string;
  name: string;
  address?: string;
}

function Terms(): JSX.Element {
  return (
    <>
      <label>
        Reason
        <input name="reason" maxLength={200} placeholder="The player sees this" />
      </label>
      <label>
        Length
        <select name="hours">
          <option value="24">A day</option>
          <option value="1">An hour</option>
          <option value="168">A week</option>
          <option value="">For good</option>
        </select>
      </label>
    </>
  );
}

function termsOf(form: FormData): object {
  return { reason: form.get("reason"), hours: Number(form.get("hours")) || undefined };
}

export function banQuestion({ name, guestId, address }: Subject): Question {
  return {
    title: `Ban ${name}?`,
    consequence:
      "They leave their room, and the leaderboards while the ban lasts. A guest who clears their browser's storage becomes a new guest. Banning the address stops that, and everyone who shares it.",
    verb: "Ban",
    action: "ban",
    fields: (
      <>
        <Terms />
        {address && (
          <label class="check">
            <input type="checkbox" name="address" value={address} /> Also ban the address {address}
          </label>
        )}
      </>
    ),
    body: (form) => ({ guestId, name, ...termsOf(form), address: form.get("address") ?? undefined }),
  };
}

export const ADDRESS_BAN: Question = {
  title: "Ban an address or a range?",
  consequence: "Everyone who shares it is refused. An IPv6 address covers its whole /64.",
  verb: "Ban",
  action: "ban",
  fields: (
    <>
      <label>
        Address or range
        <input name="address" required maxLength={64} placeholder="192.0.2.7 or 192.0.2.0/24" spellcheck={false} />
      </label>
      <Terms />
    </>
  ),
  body: (form) => ({ address: form.get("address"), ...termsOf(form) }),
};

export function endMembershipQuestion({ name, guestId }: Subject): Question {
  return {
    title: `End the membership of ${name}?`,
    consequence:
      "They are shut out at once, on every device. They keep their profile, and a new invitation lets them back.",
    verb: "End it",
    action: "end-membership",
    body: () => ({ guestId }),
  };
}

export function muteQuestion({ name, guestId }: Subject): Question {
  return {
    title: `Mute ${name}?`,
    consequence: "They can still play, and use quick calls and pings.",
    verb: "Mute",
    action: "mute",
    fields: <Terms />,
    body: (form) => ({ guestId, ...termsOf(form) }),
  };
}

export function renameQuestion({ name, guestId }: Subject): Question {
  return {
    title: `Rename ${name}?`,
    consequence:
      "The new name replaces all their earlier ones in history, leaderboards and replays. They cannot change it until you unlock it.",
    verb: "Rename",
    action: "rename",
    fields: (
      <label>
        New name
        <input name="name" maxLength={100} placeholder="Leave empty for a neutral one" />
      </label>
    ),
    body: (form) => ({ guestId, name: form.get("name") }),
  };
}

export function strikeQuestion(resultId: string, time: string): Question {
  return {
    title: `Strike the record of ${time}?`,
    consequence:
      "The team's next best win takes its place. The raid stays in its players' histories, but no longer counts for a badge, a best time or a streak.",
    verb: "Strike",
    action: "strike",
    body: () => ({ resultId }),
  };
}
