import { fighterRules } from "@matchblade/sim";
import type { ComponentChildren, JSX, Ref } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Arena } from "../arena/frame.ts";
import { device } from "../controls/controls.ts";
import { BossBar, type RaidProps } from "./boss-bar.tsx";
import { FighterPanel, MoveList } from "./fighter-panel.tsx";
import { PartyList } from "./party-list.tsx";
import { TurnClock } from "./turn-clock.tsx";

interface HudProps extends RaidProps {
  arena: Arena;
  names: readonly string[];
  /** Absent for spectators and replays. */
  seat?: number | undefined;
  /** The element that takes presses meant for the arena. */
  surfaceRef?: Ref<HTMLDivElement>;
  corner?: ComponentChildren;
  top?: ComponentChildren;
  left?: ComponentChildren;
  bottom?: ComponentChildren;
  /** Laid over the board. */
  children?: ComponentChildren;
}

/** The frame around the board, for play, spectating and replays alike. The board gets the room that is left. */
export function Hud(props: HudProps): JSX.Element {
  const { arena, view, rules, names, seat } = props;
  const fighter = seat === undefined ? undefined : view.fighters[seat];
  const middle = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const element = middle.current;
    if (element === null) return;
    const observer = new ResizeObserver(() => {
      const { top, right, bottom, left } = element.getBoundingClientRect();
      arena.setInsets({ top, left, right: innerWidth - right, bottom: innerHeight - bottom });
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [arena]);

  const hurt = fighter !== undefined && fighter.health < fighterRules(rules, fighter).fighter.health * 0.3;
  return (
    <main class="hud" data-device={device.value} data-playing={fighter !== undefined}>
      <div class="surface" data-hurt={hurt} ref={props.surfaceRef} />
      <div class="hud-top">
        <BossBar key={view.fight} view={view} rules={rules} />
        {props.top}
      </div>
      <div class="hud-left">
        <PartyList view={view} rules={rules} names={names} seat={seat} />
        {props.left}
      </div>
      <div class="hud-right">
        <div class="corner">{props.corner}</div>
        <TurnClock view={view} rules={rules} fighter={fighter} />
        {fighter && device.value !== "touch" && (
          <MoveList view={view} rules={rules} fighter={fighter} onPad={device.value === "gamepad"} />
        )}
      </div>
      <div class="hud-bottom">
        {fighter && <FighterPanel view={view} rules={rules} fighter={fighter} />}
        {props.bottom}
      </div>
      <div class="hud-middle" ref={middle} />
      {props.children}
    </main>
  );
}
