import { hasShown, IDEAS, Outcome } from "@matchblade/sim";
import { useComputed, useSignal } from "@preact/signals";
import type { JSX, RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Coaching } from "../coach/coaching.tsx";
import { tips } from "../codex/tip-store.ts";
import { TipLine } from "../codex/tips.tsx";
import { device } from "../controls/controls.ts";
import { lendGamepad } from "../controls/gamepad.ts";
import { isMenuKey, listenToKeyboardAndMouse } from "../controls/keyboard-mouse.ts";
import { listenToBoardTouches, MoveStick } from "../controls/touch-controls.tsx";
import { BannerLine } from "../hud/banners.tsx";
import { FightChat } from "../hud/chat.tsx";
import { showsDraft } from "../hud/draft-parts.tsx";
import { Hud } from "../hud/hud.tsx";
import { Overlay } from "../hud/overlay.tsx";
import { Countdown, Situation } from "../hud/situation.tsx";
import { t } from "../language/text.ts";
import { useBackGuard } from "../platform/back-guard.ts";
import { useFrames } from "../platform/media.ts";
import { useWakeLock } from "../platform/wake-lock.ts";
import { useWindowEvent } from "../platform/window-event.ts";
import { prefer, preferences } from "../preferences/preferences.ts";
import { Glyph } from "../widgets/glyph.tsx";
import { Draft } from "./draft.tsx";
import type { FightProps } from "./fight-props.ts";
import { JourneyEnding } from "./journey-ending.tsx";
import { RaidMenu } from "./raid-menu.tsx";
import { Results } from "./results.tsx";

/** Time to see the last blow land, and to let go of the keys, before the results take the focus. */
const RESULTS_DELAY_MS = 2400;

/** The part that follows every snapshot. Dialogs stay outside it, so that they are not redrawn twenty times a second. */
function LiveHud(props: FightProps & { surface: RefObject<HTMLDivElement | null>; onMenu(): void }): JSX.Element {
  const { session, raid, room } = props;
  const view = raid.shown.value;
  const controller = raid.controller.value;
  const fighter = room.seat === undefined ? undefined : view.fighters[room.seat];
  const running = view.outcome === Outcome.Running;
  const thumbs = device.value === "touch" && running ? controller : undefined;
  const fight = raid.rules.journey[view.journeyId];
  const isCoached = fight !== undefined || (!preferences.value.allModes && tips.value.enabled);
  const hasCompany = !fight || view.fighters.length > 1 || room.spectators > 0;
  return (
    <Hud
      hides={fight && IDEAS.filter((idea) => !hasShown(fight, idea))}
      arena={session.arena}
      view={view}
      rules={raid.rules}
      names={raid.names}
      seat={fighter?.seat}
      surfaceRef={props.surface}
      corner={
        <>
          {(fighter ? hasCompany : session.isWaiting) && (
            <button
              type="button"
              class="icon-button"
              aria-label={t("Chat and calls")}
              aria-expanded={session.chatOpen.value}
              onClick={({ currentTarget }) => {
                currentTarget.blur();
                session.chatOpen.value = !session.chatOpen.value;
              }}
            >
              <Glyph name="chat" />
            </button>
          )}
          <button type="button" class="icon-button" aria-label={t("Menu")} onClick={props.onMenu}>
            <Glyph name="menu" />
          </button>
        </>
      }
      left={
        <>
          {fighter && running && <TipLine raid={raid} seat={fighter.seat} />}
          {preferences.value.overlay && <Overlay session={session} raid={raid} />}
          {(running || session.chatOpen.value) && <FightChat session={session} />}
          {thumbs && <MoveStick controls={thumbs} />}
        </>
      }
      thumbs={thumbs}
    >
      <BannerLine banner={raid.banner.value} />
      {running && <Situation view={view} rules={raid.rules} room={room} fighter={fighter} session={session} />}
      {room.stage === "countdown" && running && <Countdown seconds={room.secondsLeft} />}
      {fighter && running && isCoached && (
        <Coaching raid={raid} arena={session.arena} seat={fighter.seat} view={view} />
      )}
    </Hud>
  );
}

export function FightScreen({ onLobby, ...props }: FightProps & { onLobby(): void }): JSX.Element {
  const { session, raid, room } = props;
  const isAsking = session.question.value !== undefined;
  const surface = useRef<HTMLDivElement>(null);
  const menuOpen = useSignal(false);
  const resultsDue = useSignal(room.stage === "results");
  const controller = raid.controller.value;
  const isInDraft = useComputed(() => showsDraft(raid.shown.value, raid.rules)).value;
  const { seat = -1 } = room;
  const drafts = isInDraft && seat in raid.shown.peek().fighters;
  const Ending = raid.latest.journeyId ? JourneyEnding : Results;
  useFrames((nowMs) => raid.draw(nowMs));
  useBackGuard(!resultsDue.value, () => showMenu(true));
  useWakeLock(!resultsDue.value);

  useLayoutEffect(() => {
    if (controller === undefined || surface.current === null || resultsDue.value || drafts) return;
    const listening = new AbortController();
    listenToKeyboardAndMouse(controller, surface.current, listening.signal);
    listenToBoardTouches(controller, surface.current, listening.signal);
    lendGamepad(controller, listening.signal);
    return () => {
      listening.abort();
      controller.letGo();
    };
  }, [controller, resultsDue.value, drafts]);

  // Close the menu when a draft begins, since a draft times out. A frame later, this would undo an Escape.
  useLayoutEffect(() => {
    if (drafts) menuOpen.value = false;
  }, [drafts]);

  useWindowEvent("keydown", (event) => {
    if (isMenuKey(event)) return;
    const { bindings, overlay } = preferences.peek();
    if (event.key === "Escape") menuOpen.value = true;
    else if (event.code === bindings.overlay) prefer({ overlay: !overlay });
    else if (event.code === bindings.chat && !session.spectate && !raid.controller.peek())
      session.chatOpen.value = true;
    else return;
    event.preventDefault();
  });

  useEffect(() => {
    if (room.stage !== "results" || isAsking) return;
    const timer = setTimeout(() => {
      resultsDue.value = true;
    }, RESULTS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [room.stage, isAsking]);

  function showMenu(open: boolean): void {
    menuOpen.value = open;
    // A closing dialog hands the focus back to its button, which would then take Space from Leap.
    if (!open) setTimeout(() => document.activeElement instanceof HTMLElement && document.activeElement.blur());
  }

  return (
    <>
      <LiveHud {...props} surface={surface} onMenu={() => showMenu(true)} />
      {drafts && !menuOpen.value && <Draft {...props} seat={seat} onMenu={() => showMenu(true)} />}
      {resultsDue.value ? (
        <Ending {...props} onLobby={onLobby} />
      ) : (
        menuOpen.value && <RaidMenu session={session} room={room} onClose={() => showMenu(false)} />
      )}
    </>
  );
}
