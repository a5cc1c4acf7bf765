import { fighterRules, type Idea } from "@matchblade/sim";
import type { ComponentChildren, JSX, Ref } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Arena } from "../arena/frame.ts";
import { type Controls, device } from "../controls/controls.ts";
import { preferences } from "../preferences/preferences.ts";
import { RelicIcons } from "../widgets/loadout.tsx";
import { BossBar, type RaidProps, WeakColour } from "./boss-bar.tsx";
import { showsDraft } from "./draft-parts.tsx";
import { DraftWatch } from "./draft-watch.tsx";
import { FighterPanel } from "./fighter-panel.tsx";
import { Moves } from "./moves.tsx";
import { PartyList } from "./party-list.tsx";
import { halfOf, TurnClock } from "./turn-clock.tsx";

interface HudProps extends RaidProps {
  arena: Arena;
  names: readonly string[];
  /** The player's seat. Absent for spectators and replays. */
  seat?: number | undefined;
  /** The element that takes presses meant for the arena. */
  surfaceRef?: Ref<HTMLDivElement>;
  /** The ideas of the journey that are still to come. The style sheets leave out their parts. */
  hides?: readonly Idea[] | undefined;
  corner?: ComponentChildren;
  /** On a wide screen this goes in the column beside the board. */
  left?: ComponentChildren;
  /** What the on-screen buttons control, for a player on a touch screen. */
  thumbs?: Controls | undefined;
  /** Further parts of the HUD, which the style sheets position. */
  children?: ComponentChildren;
}

/** Tells the notices where the HUD's message strip is. They are outside the HUD, so that they show above dialogs. */
function placeNotices(strip: Element): void {
  const { top, left, width, height } = strip.getBoundingClientRect();
  for (const [name, pixels] of Object.entries({ top, left, width, height })) {
    document.body.style.setProperty(`--strip-${name}`, `${pixels}px`);
  }
}

/** The frame around the board, for play, spectating and replays alike. Nothing that stays is laid over the board. */
export function Hud(props: HudProps): JSX.Element {
  const { arena, view, rules, names, seat, thumbs } = props;
  const fighter = seat === undefined ? undefined : view.fighters[seat];
  const isMirrored = device.value === "touch" && preferences.value.leftHanded;
  const middle = useRef<HTMLDivElement>(null);
  const strip = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const [board, messages] = [middle.current, strip.current];
    if (!board?.parentElement || messages === null) return;
    const observer = new ResizeObserver(() => {
      const { top, right, bottom, left } = board.getBoundingClientRect();
      arena.setInsets({ top, left, right: innerWidth - right, bottom: innerHeight - bottom });
      placeNotices(messages);
    });
    for (const element of [board, messages, board.parentElement]) observer.observe(element);
    return () => observer.disconnect();
  }, [arena, isMirrored]);

  const hurt = fighter !== undefined && fighter.health < fighterRules(rules, fighter).fighter.health * 0.3;
  const moves = fighter && <Moves view={view} rules={rules} fighter={fighter} thumbs={thumbs} />;
  return (
    <main
      class="hud"
      data-hides={props.hides?.join(" ")}
      data-device={device.value}
      data-mirrored={isMirrored}
      data-playing={fighter !== undefined}
      data-half={halfOf(view, rules)}
    >
      <div class="surface" data-hurt={hurt} ref={props.surfaceRef} />
      <div class="hud-top">
        <BossBar key={view.fight} view={view} rules={rules} />
        <WeakColour view={view} />
        <TurnClock view={view} rules={rules} fighter={fighter} />
      </div>
      <div class="hud-left">
        <PartyList view={view} rules={rules} names={names} seat={seat} />
        {props.left}
      </div>
      <div class="hud-right">
        <div class="corner">{props.corner}</div>
        {fighter && fighter.relics.length > 0 && (
          <div class="hud-relics">
            <RelicIcons rules={rules} relics={fighter.relics} />
          </div>
        )}
        {thumbs && moves}
      </div>
      {fighter && (
        <div class="hud-bottom">
          <FighterPanel view={view} rules={rules} fighter={fighter} />
          {device.value !== "touch" && moves}
        </div>
      )}
      <div class="hud-middle" ref={middle} />
      <div class="hud-strip" ref={strip} />
      {!fighter && showsDraft(view, rules) && <DraftWatch view={view} rules={rules} names={names} />}
      {props.children}
    </main>
  );
}
