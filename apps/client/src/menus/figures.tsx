import { WEAPONS } from "@matchblade/sim";
import type { JSX } from "preact";
import { bossFigure, fighterPortrait } from "../content/icons.ts";

const BOSS_PIXELS = 640;

/** The home screen's picture: a party in front of three bosses. */
export function Figures(): JSX.Element {
  return (
    <div class="home-figures" aria-hidden="true">
      {["charger", "brood", "gardener"].map((look) => (
        <img key={look} class={`figure-${look}`} src={bossFigure(look, BOSS_PIXELS)} alt="" />
      ))}
      {[0, 1, 2, 3].map((seat) => (
        <img
          key={seat}
          class={`figure-fighter figure-${seat}`}
          src={fighterPortrait({ seat }, WEAPONS[seat % WEAPONS.length])}
          alt=""
        />
      ))}
    </div>
  );
}
