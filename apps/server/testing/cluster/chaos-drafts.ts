import { draftChoices } from "@matchblade/bots";
import type { RaidLink } from "@matchblade/protocol/link";
import { isDrafting, NO_CHOICE, type RaidView } from "@matchblade/sim";

/** Makes a party's choices in a gauntlet's drafts, and throws if a fault takes back one that should have been safe. */
export class ChaosDrafts {
  /** While set, the second player does not choose, and so the draft lasts. */
  isHeld = false;
  /** Whether the first player's choice in this draft is old enough that a crash must not lose it. */
  isSafe = false;
  private readonly graceTicks: number;
  private choice: { fightId: string; fight: number; tick: number; relic: number; screen: string } | undefined;

  constructor(graceTicks: number) {
    this.graceTicks = graceTicks;
  }

  /** Makes any choice that is due, and checks the earlier ones. Call it often while both players are connected. */
  attend(links: RaidLink[]): void {
    const [{ reader, state, seat }] = links;
    const view = reader.refresh(state);
    if (!view) return;
    if (this.isSafe) this.check(state.fightId, view, seat);
    else this.note(state.fightId, view, seat);
    if (!isDrafting(view) || state.stage !== "fighting") return;
    for (const link of this.isHeld ? links.slice(0, 1) : links) {
      const { pick, vote } = view.fighters[link.seat];
      const { relic, boss } = draftChoices(view, link.seat, 1);
      if (pick === NO_CHOICE) link.send("pickRelic", { relic });
      if (vote === NO_CHOICE && boss !== NO_CHOICE) link.send("voteBoss", { boss });
    }
  }

  private note(fightId: string, view: RaidView, seat: number): void {
    const { pick: relic, vote } = view.fighters[seat];
    const screen = screenOf(view, seat);
    if (!isDrafting(view) || relic === NO_CHOICE || vote === NO_CHOICE) this.choice = undefined;
    else if (this.choice?.screen !== screen)
      this.choice = { fightId, fight: view.route.length, tick: view.tick, relic, screen };
    else this.isSafe = view.tick > this.choice.tick + this.graceTicks;
  }

  private check(fightId: string, view: RaidView, seat: number): void {
    const { choice } = this;
    if (fightId !== choice?.fightId) throw new Error(`gauntlet ${choice?.fightId} was lost in a draft`);
    if (view.route.length > choice.fight) {
      if (!view.fighters[seat].relics.includes(choice.relic)) throw new Error(`gauntlet ${fightId} lost a relic`);
      [this.choice, this.isSafe] = [undefined, false];
    } else if (screenOf(view, seat) !== choice.screen) {
      throw new Error(`gauntlet ${fightId} has the draft ${screenOf(view, seat)} in place of ${choice.screen}`);
    }
  }
}

function screenOf({ route, bossOffers, fighters }: RaidView, seat: number): string {
  const { relics, relicOffers, pick, vote } = fighters[seat];
  return JSON.stringify({ route, bossOffers, relics, relicOffers, pick, vote });
}
