import { fighterRules, isSignalled, WEAPONS, wouldToss } from "@matchblade/sim";
import type { ComponentChildren, JSX } from "preact";
import { bombIcon, weaponIcon } from "../content/icons.ts";
import type { Controls } from "../controls/controls.ts";
import { Prompt } from "../controls/prompt.tsx";
import { useThumbButton } from "../controls/touch-controls.tsx";
import { t } from "../language/text.ts";
import { Glyph } from "../widgets/glyph.tsx";
import type { FighterProps } from "./fighter-panel.tsx";

interface MoveProps {
  thumbs: Controls | undefined;
  action: "attack" | "leap" | "bomb";
  /** The key to show, if it is not the action's own. */
  prompt?: "swap" | undefined;
  label: string;
  /** Whether it is of use now, and so is lit. */
  able: boolean;
  /** How full the gauge is that it spends, from 0 to 1, and whether that pays for one use. */
  fill?: { share: number; isEnough: boolean };
  children: ComponentChildren;
}

function Move({ thumbs, action, prompt, label, able, fill, children }: MoveProps): JSX.Element {
  const handlers = useThumbButton(thumbs, action);
  const Tag = thumbs ? "button" : "div";
  return (
    <Tag
      class={`move move-${action}`}
      data-able={able}
      data-enough={fill?.isEnough}
      style={{ "--share": (fill?.share ?? 0).toFixed(2) }}
      {...(thumbs && { type: "button", tabIndex: -1, ...handlers })}
    >
      {children}
      <span>{label}</span>
      {!thumbs && <Prompt action={prompt ?? action} />}
    </Tag>
  );
}

/** The three controls. With `thumbs` they are buttons to press; otherwise they show their keys. */
export function Moves({
  view,
  rules: raidRules,
  fighter,
  thumbs,
}: FighterProps & Pick<MoveProps, "thumbs">): JSX.Element {
  const rules = fighterRules(raidRules, fighter);
  const { downed, satchel, soulfire, form } = fighter;
  const fights = !downed && isSignalled(view, raidRules);
  // A thumb drags on the board, but a mouse, a key or a pad swaps with the same button that attacks.
  const swaps = !fights && !thumbs;
  const tosses = wouldToss(view, fighter, rules);
  return (
    <div class="moves" data-thumbs={thumbs !== undefined}>
      <Move
        thumbs={thumbs}
        action="attack"
        prompt={swaps ? "swap" : undefined}
        label={swaps ? t("Swap") : t("Attack")}
        able={swaps ? !fighter.swapSpent : fights && view.tick >= fighter.armedTick}
        fill={{ share: soulfire / (rules.fighter.soulfire.max || 1), isEnough: soulfire >= rules.throws.soulfire }}
      >
        {swaps ? <Glyph name="gem" /> : <img src={weaponIcon(WEAPONS[fighter.weapon])} alt="" />}
      </Move>
      <Move
        thumbs={thumbs}
        action="leap"
        label={t("Leap")}
        able={fights}
        fill={{ share: form / (rules.fighter.form.max || 1), isEnough: form >= rules.movement.dashForm }}
      >
        <Glyph name="leap" />
      </Move>
      <Move
        thumbs={thumbs}
        action="bomb"
        label={tosses ? t("Toss") : t("Bomb")}
        able={!downed && (tosses || satchel.length > 0)}
      >
        {tosses ? <Glyph name="toss" /> : <img src={bombIcon()} alt="" />}
        {satchel.length > 0 && (
          <b key={satchel.length} class="count">
            {satchel.length}
          </b>
        )}
      </Move>
    </div>
  );
}
