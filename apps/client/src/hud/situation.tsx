import { Control, type FighterView, Gem, ItemKind, type RaidView, type Rules, TICKS_PER_SECOND } from "@matchblade/sim";
import type { ComponentChildren, JSX } from "preact";
import { MECHANICS } from "../bosses/index.ts";
import { areFallsFinal, reviveOf } from "../content/fighter-status.ts";
import { gemIcon } from "../content/icons.ts";
import { GEM_NAMES, listText } from "../content/words.ts";
import { Prompt } from "../controls/prompt.tsx";
import { rich, t, translated } from "../language/text.ts";
import type { RoomView } from "../play/room-view.ts";
import type { Session } from "../play/session.ts";

const MISHAP_SHOWN_TICKS = 3 * TICKS_PER_SECOND;
/** A journey fight's one line stays for this many turns, and then leaves the strip to tips and chat. */
const FIGHT_LINE_TURNS = 2;

interface SituationProps {
  session: Session;
  view: RaidView;
  rules: Rules;
  room: RoomView;
  fighter: FighterView | undefined;
}

function GemName({ gem }: { gem: number }): JSX.Element {
  return (
    <>
      <img src={gemIcon(gem)} alt="" /> {GEM_NAMES[gem]}
    </>
  );
}

function adviceFor({ session, view, rules, room, fighter }: SituationProps): ComponentChildren {
  if (room.stage === "waiting") {
    const away = room.seats.filter((seat) => seat.occupant === "player" && !seat.sessionId).map((seat) => seat.name);
    return (
      <>
        {away.length > 0
          ? rich("The raid is restored. Waiting for {names}", { names: <bdi>{listText(away)}</bdi> })
          : t("The raid is restored. Waiting for the party")}
        {room.secondsLeft > 0 && ` (${t("{seconds} s", { seconds: room.secondsLeft })})`}
      </>
    );
  }
  if (session.isWaiting) return t("You are watching, and will play in the next raid.");
  if (fighter === undefined) {
    return (
      <>
        {t("You are watching")} {session.seatLink && <a href={session.seatLink}>{t("Take a seat")}</a>}
      </>
    );
  }
  if (room.stage !== "fighting") return undefined;
  if (room.seats[fighter.seat].resting || fighter.control === Control.StandIn) {
    return t("A bot is playing for you. Move to take over.");
  }
  const mishap = session.raid.value?.mishap.value;
  if (mishap && view.tick - mishap.tick < MISHAP_SHOWN_TICKS) {
    if ("text" in mishap) return mishap.text;
    return rich("{name} got there first. Swap again.", { name: <bdi>{room.seats[mishap.spoiler].name}</bdi> });
  }
  const isFinal = areFallsFinal(view, rules);
  if (fighter.downed && isFinal) {
    return t("You are down until the fight is won. You can still swap beside you.");
  }
  if (fighter.downed) {
    if (reviveOf(view, fighter, rules).isRunning) return t("Getting up…");
    return (
      <>
        {rich("You are down. Match {hearts} beside you, or call for help.", { hearts: <GemName gem={Gem.Health} /> })}{" "}
        <Prompt action="help" />
      </>
    );
  }
  if (view.items.some((item) => item.victim === fighter.id && item.kind === ItemKind.Spike)) {
    const key = <Prompt action="leap" />;
    return fighter.pinned
      ? rich("Pinned! {key} pulls it out.", { key })
      : rich("Impaled! {key} pulls it out.", { key });
  }
  const urgent = MECHANICS.map(({ urgentAdvice }) => urgentAdvice?.(view, fighter)).find(Boolean);
  if (urgent) return urgent;
  const fallen = view.fighters.find((each) => each.downed && !reviveOf(view, each, rules).isRunning);
  if (fallen && !isFinal) {
    return rich("Stand beside {name} to revive them.", { name: <bdi>{room.seats[fallen.seat].name}</bdi> });
  }
  const line = view.turn.number <= FIGHT_LINE_TURNS ? rules.journey[view.journeyId]?.blurb : undefined;
  return MECHANICS.map(({ advice }) => advice?.(view, fighter)).find(Boolean) ?? (line && translated(line));
}

/** One line on whatever most needs the player's attention. */
export function Situation(props: SituationProps): JSX.Element {
  const advice = adviceFor(props);
  return (
    <div class="situation" role="status">
      {advice && <p class="notice">{advice}</p>}
    </div>
  );
}

export function Countdown({ seconds }: { seconds: number }): JSX.Element {
  return (
    <div class="countdown" role="timer">
      <b key={seconds}>{seconds || ""}</b>
      <span>{t("Blades break its guard. Bombs break its heart.")}</span>
    </div>
  );
}
