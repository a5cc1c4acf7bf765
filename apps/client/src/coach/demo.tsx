/** Acts out a move over the arena, with no words, for the device that the player is holding. */
import { type FighterView, type RaidView, tileMiddle, WEAPONS } from "@matchblade/sim";
import type { ComponentChildren, JSX } from "preact";
import type { Arena, ScreenPoint } from "../arena/frame.ts";
import { bombIcon, gemIcon, weaponIcon } from "../content/icons.ts";
import { device, type Stick } from "../controls/controls.ts";
import { Prompt } from "../controls/prompt.tsx";
import { Finger, Mouse, MoveKeys, Pad } from "./input-pictures.tsx";
import type { Demo } from "./skills.ts";

const STICK_PUSH_PX = 34;
/** Keys are shown this many blocks above the floor, clear of the fighter's head. */
const OVERHEAD_BLOCKS = 2.3;

interface DemoProps {
  demo: Demo;
  arena: Arena;
  view: RaidView;
  fighter: FighterView;
  /** The gem that a gamepad's cursor is on. */
  cursorTile: number | undefined;
}

function leanOf(from: ScreenPoint, to: ScreenPoint): Stick {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  return { x: (to.x - from.x) / length, z: (to.y - from.y) / length };
}

/** Stands at `from`, or travels from there to `to` again and again. The style sheet has each kind of motion. */
function Actor(props: {
  motion: "drag" | "arc" | "press" | "stand";
  from: ScreenPoint;
  to?: ScreenPoint;
  children: ComponentChildren;
}): JSX.Element {
  const { motion, from, to = from, children } = props;
  const style = { left: `${from.x}px`, top: `${from.y}px`, "--x": `${to.x - from.x}px`, "--y": `${to.y - from.y}px` };
  return (
    <div key={motion} class="actor" data-motion={motion} style={style}>
      {children}
    </div>
  );
}

function Trail({ from, to }: { from: ScreenPoint; to: ScreenPoint }): JSX.Element {
  const path = `M${from.x} ${from.y}L${to.x} ${to.y}`;
  return (
    <svg class="trail" aria-hidden="true">
      <path d={path} />
      <path d={path} />
    </svg>
  );
}

/** A finger on one of the on-screen controls, pushing it if there is a `lean`. */
function Thumb({ on, lean }: { on: string; lean?: Stick }): JSX.Element | null {
  const box = document.querySelector(on)?.getBoundingClientRect();
  if (!box) return null;
  const from = { x: box.left + box.width / 2, y: box.top + box.height / 2 };
  const to = lean && { x: from.x + lean.x * STICK_PUSH_PX, y: from.y + lean.z * STICK_PUSH_PX };
  return (
    <Actor motion={lean ? "drag" : "press"} from={from} to={to}>
      <Finger />
    </Actor>
  );
}

function SwapDemo({ demo: { pair }, arena, view, cursorTile }: DemoProps & { demo: { action: "swap" } }): JSX.Element {
  const place = (tile: number): ScreenPoint => {
    const { x, z } = tileMiddle(view.board, tile);
    return arena.toScreen(x, z);
  };
  const isPad = device.value === "gamepad";
  const [first, second] = isPad && cursorTile === pair.to ? [pair.to, pair.from] : [pair.from, pair.to];
  // A gamepad must first bring its cursor to the gem.
  const steers = isPad && cursorTile !== undefined && cursorTile !== first;
  const [from, to] = (steers ? [cursorTile, first] : [first, second]).map(place);
  return (
    <>
      <Trail from={from} to={to} />
      <Actor motion="drag" from={from} to={to}>
        {!steers && <img class="ghost" src={gemIcon(view.board.gems[first])} alt="" />}
        {device.value === "touch" && <Finger />}
        {device.value === "keyboard" && <Mouse button="left" />}
        {isPad && (
          <div class="held">
            {!steers && <Prompt action="attack" />}
            <Pad stick="right" lean={leanOf(from, to)} />
          </div>
        )}
      </Actor>
    </>
  );
}

export function DemoView(props: DemoProps): JSX.Element {
  const { demo, arena, fighter } = props;
  if (demo.action === "swap") return <SwapDemo {...props} demo={demo} />;
  const overhead = (picture: ComponentChildren, motion: "press" | "stand" = "stand"): JSX.Element => (
    <Actor motion={motion} from={arena.toScreen(fighter.x, fighter.z, OVERHEAD_BLOCKS)}>
      <div class="overhead">{picture}</div>
    </Actor>
  );
  const isTouch = device.value === "touch";
  if (demo.action === "leap") {
    return (
      <div data-waiting={!demo.isNow}>
        {isTouch ? <Thumb on=".move-leap" /> : overhead(<Prompt action="leap" />, "press")}
      </div>
    );
  }
  const { action, target, needsAim } = demo;
  const [from, to] = [fighter, target].map(({ x, z }) => arena.toScreen(x, z, action === "move" ? 0 : 0.7));
  const lean = leanOf(from, to);
  if (action === "move") {
    return (
      <>
        <Trail from={from} to={to} />
        {isTouch && <Thumb on=".stick" lean={lean} />}
        {device.value === "keyboard" && overhead(<MoveKeys lean={lean} />)}
        {device.value === "gamepad" && overhead(<Pad stick="left" lean={lean} />)}
      </>
    );
  }
  return (
    <>
      <Trail from={from} to={to} />
      <Actor motion="arc" from={from} to={to}>
        <img class="ghost" src={action === "bomb" ? bombIcon() : weaponIcon(WEAPONS[fighter.weapon])} alt="" />
      </Actor>
      {isTouch && <Thumb on={`.move-${action}`} lean={needsAim && lean} />}
      {device.value === "gamepad" &&
        overhead(
          [<Prompt key="button" action={action} />, needsAim && <Pad key="aim" stick="right" lean={lean} />],
          "press",
        )}
      {device.value === "keyboard" && (
        <Actor motion="press" from={to}>
          <Mouse button={action === "bomb" ? "right" : "left"} />
        </Actor>
      )}
    </>
  );
}
