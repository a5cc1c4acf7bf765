/** A player's screen before each of a gauntlet's fights: a vote on the next boss, and one relic of three. */
import { Control, type FighterView, NO_CHOICE, relicBlurb } from "@matchblade/sim";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { isTyping, type Stick } from "../controls/controls.ts";
import { moveFocus } from "../controls/gamepad-menus.ts";
import { usePressGuard } from "../controls/press-guard.ts";
import { LobbyChat } from "../hud/chat.tsx";
import { BossOffer, type DraftProps, draftSeconds, draftTitle, Face } from "../hud/draft-parts.tsx";
import { t } from "../language/text.ts";
import { sound } from "../platform/media.ts";
import { useWindowEvent } from "../platform/window-event.ts";
import { actionOfKey } from "../preferences/bindings.ts";
import { preferences } from "../preferences/preferences.ts";
import { Dialog } from "../widgets/dialog.tsx";
import { RelicIcon } from "../widgets/emblems.tsx";
import { Glyph } from "../widgets/glyph.tsx";
import { RelicIcons, RelicList, relicAt } from "../widgets/loadout.tsx";
import type { FightProps } from "./fight-props.ts";

const URGENT_SECONDS = 5;
const DIRECTIONS: Record<string, Stick | undefined> = {
  up: { x: 0, z: -1 },
  down: { x: 0, z: 1 },
  left: { x: -1, z: 0 },
  right: { x: 1, z: 0 },
};

/** The arrows and the movement keys move the focus, as a gamepad's stick does. */
function steerByKey(event: KeyboardEvent): void {
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || isTyping()) return;
  const arrow = event.key.match(/^Arrow(\w+)/)?.[1].toLowerCase();
  const direction = DIRECTIONS[arrow ?? actionOfKey(preferences.peek().bindings, event.code) ?? ""];
  if (!direction) return;
  event.preventDefault();
  moveFocus(direction);
}

interface CardProps {
  chosen: boolean;
  /** Absent while the card cannot be chosen. */
  onChoose: (() => void) | undefined;
  children: ComponentChildren;
}

function Card({ chosen, onChoose, children }: CardProps): JSX.Element {
  return (
    <button type="button" class="draft-card" aria-pressed={chosen} aria-disabled={!onChoose} onClick={onChoose}>
      {children}
    </button>
  );
}

function owesVote({ view }: DraftProps, { vote, control }: FighterView): boolean {
  return view.bossOffers.length > 1 && vote === NO_CHOICE && control !== Control.Bot;
}

function owesPick({ pick, relicOffers }: FighterView): boolean {
  return pick === NO_CHOICE && relicOffers.length > 0;
}

/** What the others hold and have picked, and who is still choosing. */
function Teammates({ seat, ...props }: DraftProps & { seat: number }): JSX.Element {
  const { view, rules, names } = props;
  return (
    <ul class="draft-party" aria-label={t("Teammates")}>
      {view.fighters
        .filter((fighter) => fighter.seat !== seat)
        .map((fighter) => (
          <li key={fighter.seat} class={`seat-${fighter.seat}`}>
            <Face fighter={fighter} />
            <bdi class="name">{names[fighter.seat]}</bdi>
            <span class="held">
              <RelicIcons
                rules={rules}
                relics={fighter.relics.concat(fighter.pick === NO_CHOICE ? [] : fighter.pick)}
              />
              {(owesPick(fighter) || owesVote(props, fighter)) && <small>{t("Choosing…")}</small>}
            </span>
          </li>
        ))}
    </ul>
  );
}

export function Draft({
  session,
  raid,
  room,
  seat,
  onMenu,
}: FightProps & { seat: number; onMenu(): void }): JSX.Element {
  const { rules, names } = raid;
  const view = raid.shown.value;
  const draft = { view, rules, names };
  const fighter = view.fighters[seat];
  const isLive = room.stage === "fighting" && !session.dropped.value;
  usePressGuard();
  useWindowEvent("keydown", steerByKey);

  const seconds = draftSeconds(view);
  const isUrgent = (owesVote(draft, fighter) || owesPick(fighter)) && seconds <= URGENT_SECONDS;
  useEffect(() => {
    if (isUrgent) sound.cue("countdown");
  }, [seconds]);

  const hasVote = view.bossOffers.length > 1;
  const hasCompany = room.seats.filter(({ occupant }) => occupant === "player").length > 1;
  return (
    <Dialog title={draftTitle(view)} class="draft" onEscape={onMenu}>
      <p class="draft-clock" role="timer" data-urgent={isUrgent}>
        {isLive ? t("Begins in {seconds}", { seconds }) : t("Paused")}
      </p>
      <section class="draft-bosses" aria-label={t("Bosses")}>
        <h3 data-owed={owesVote(draft, fighter)}>{hasVote ? t("Vote for a boss") : t("The next boss")}</h3>
        <div class="draft-cards">
          {view.bossOffers.map((boss) => (
            <Card
              key={boss}
              chosen={!hasVote || fighter.vote === boss}
              onChoose={isLive ? () => session.link.send("voteBoss", { boss }) : undefined}
            >
              <BossOffer {...draft} boss={boss} />
            </Card>
          ))}
        </div>
      </section>
      {fighter.relicOffers.length > 0 && (
        <section class="draft-relics" aria-label={t("Relics")}>
          <h3 data-owed={owesPick(fighter)}>{t("Take a relic")}</h3>
          <div class="draft-cards">
            {fighter.relicOffers.map((relic) => (
              <Card
                key={relic}
                chosen={fighter.pick === relic}
                onChoose={isLive ? () => session.link.send("pickRelic", { relic }) : undefined}
              >
                <RelicIcon relic={relicAt(rules, relic)} />
                <b>{relicAt(rules, relic).name}</b>
                <small>{relicBlurb(relicAt(rules, relic))}</small>
              </Card>
            ))}
          </div>
        </section>
      )}
      {fighter.relics.length > 0 && (
        <section>
          <h3>{t("You hold")}</h3>
          <RelicList rules={rules} fighter={fighter} />
        </section>
      )}
      {view.fighters.length > 1 && <Teammates {...draft} seat={seat} />}
      {(hasCompany || session.chat.value.length > 0 || session.chatDraft.value !== "") && (
        <LobbyChat session={session} />
      )}
      <button type="button" class="icon-button close" aria-label={t("Menu")} onClick={onMenu}>
        <Glyph name="menu" />
      </button>
    </Dialog>
  );
}
