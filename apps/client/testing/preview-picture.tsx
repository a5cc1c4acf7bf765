/** Runs in a page of 1200 by 630, and fills it with the picture that chat apps show for a link. */
import { WEAPONS } from "@matchblade/sim";
import { type JSX, render } from "preact";
import { PALETTE } from "../src/art/palette.ts";
import { bossFigure, fighterPortrait, gemIcon } from "../src/content/icons.ts";
import { Wordmark } from "../src/menus/wordmark.tsx";

function Sprite(props: { src: string; x: number; y: number; size: number; style?: JSX.CSSProperties }): JSX.Element {
  const { src, x, y, size, style } = props;
  return <img src={src} alt="" style={{ position: "absolute", left: x - size / 2, top: y, width: size, ...style }} />;
}

document.body.style.cssText = `margin: 0; height: 630px; overflow: hidden;
  background: radial-gradient(at 50% 60%, ${PALETTE.panelEdge}, #1b1430 75%)`;

render(
  <>
    {Array.from({ length: 39 }, (_, tile) => {
      const [column, row] = [tile % 13, Math.floor(tile / 13)];
      const src = gemIcon(1 + ((tile * tile + 3 * tile + (tile >> 2)) % 5));
      const place = { x: 600 + (column - 6) * (92 + 10 * row), y: 450 + 58 * row, size: 58 + 7 * row };
      return <Sprite key={tile} src={src} {...place} style={{ opacity: 0.25 + 0.1 * row }} />;
    })}
    <Sprite src={bossFigure("charger")} x={270} y={200} size={310} />
    <Sprite src={bossFigure("brood")} x={930} y={200} size={310} />
    <Sprite src={bossFigure("gardener")} x={600} y={135} size={390} />
    {[330, 500, 700, 870].map((x, seat) => (
      <Sprite
        key={x}
        src={fighterPortrait({ seat }, WEAPONS[seat % WEAPONS.length])}
        {...{ x, y: seat % 3 ? 425 : 405, size: 200 }}
        style={{ scale: seat < 2 ? "1" : "-1 1" }}
      />
    ))}
    <div style={{ position: "absolute", left: 290, top: 24, width: 620 }}>
      <Wordmark />
    </div>
  </>,
  document.body,
);
