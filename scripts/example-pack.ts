// Paints docs/examples/lantern-moth/moth.png, the example pack's picture.
import { join } from "node:path";
import { launchChromium, repositoryRoot } from "../testing/index.ts";

const [WIDTH, HEIGHT] = [512, 400];
const INK = "#150d24";

function gradient(id: string, ...colours: string[]): string {
  const stops = colours.map((colour, at) => `<stop offset="${at / (colours.length - 1)}" stop-color="${colour}"/>`);
  return `<radialGradient id="${id}" cx="0.4" cy="0.35" r="0.75">${stops.join("")}</radialGradient>`;
}

function shape(path: string, fill: string, ink = 7): string {
  return `<path d="${path}" fill="${fill}" stroke="${INK}" stroke-width="${ink}"/>`;
}

function line(path: string, colour: string, width: number): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
}

function rod(path: string, colour: string, width: number): string {
  return line(path, INK, width + 8) + line(path, colour, width);
}

function disc(x: number, y: number, radius: number, fill: string, ink = 0): string {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}" stroke="${INK}" stroke-width="${ink}"/>`;
}

function eyespot(x: number, y: number, radius: number): string {
  return disc(x, y, radius, "#fff3dc", 5) + disc(x, y, radius * 0.7, "#ff9d2e") + disc(x, y, radius * 0.36, INK);
}

/** The right half is drawn, and mirrored about the body. */
function paired(...parts: string[]): string {
  return `<g transform="scale(-1 1)">${parts.join("")}</g>${parts.join("")}`;
}

const barbs = [0, 1, 2, 3, 4].map((at) => `M${24 + at * 10} ${62 - at * 10} l${-10 + at} -15 m${10 - at} 15 l16 4`);
const ruff = Array.from({ length: 22 }, (_, at) => {
  const [angle, reach] = [(at / 22) * 2 * Math.PI, at % 2 === 0 ? 1 : 0.78];
  return `${Math.cos(angle) * 74 * reach} ${158 + Math.sin(angle) * 52 * reach}`;
});

const moth = [
  paired(
    shape("M24 200 C110 176 204 214 190 280 C182 320 146 322 140 372 C112 346 50 318 20 250 Z", "url(#hind)"),
    eyespot(128, 262, 26),
    shape("M24 150 C70 66 170 22 246 36 C252 100 226 130 222 166 C190 222 90 218 24 200 Z", "url(#fore)"),
    line("M50 164 Q120 80 226 52 M56 186 Q130 200 200 172", "#17606e", 4),
    line("M232 62 C230 104 210 128 206 160", "#d8fff0", 7),
    eyespot(150, 130, 36),
    rod("M26 300 L62 350 L52 390 L70 391", "#54467f", 8),
  ),
  shape("M-44 196 C-72 260 -52 336 0 372 C52 336 72 260 44 196 Z", "url(#lamp)"),
  line("M-54 246 Q0 268 54 246 M-50 296 Q0 318 50 296 M-28 342 Q0 354 28 342", "#a8541a", 6),
  shape(`M${ruff.join(" L")} Z`, "url(#fur)"),
  paired(rod(barbs.join(" "), "#ffc94a", 4), rod("M12 84 Q30 52 70 18", "#ffc94a", 6)),
  disc(0, 118, 46, "url(#head)", 7),
  paired(shape("M8 122 L42 98 C50 130 26 142 8 122 Z", "#ffe66b", 4), shape("M6 150 L20 146 L10 174 Z", "#fff3dc", 4)),
];

const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT } });
await page.setContent(`<body style="margin: 0">
  <svg viewBox="${-WIDTH / 2} 0 ${WIDTH} ${HEIGHT}" stroke-linejoin="round" stroke-linecap="round" display="block">
    ${gradient("fore", "#8ff0d0", "#35b5a8", "#1d6a86")}${gradient("hind", "#5cc8c0", "#2a7f9c", "#2c3f80")}
    ${gradient("lamp", "#fffbe6", "#ffc94a", "#e8742a")}${gradient("fur", "#fffbe6", "#e6d6e8", "#9a86c0")}
    ${gradient("head", "#7a68b0", "#3a2c66")}${moth.join("")}
  </svg>`);
await page.screenshot({ path: join(repositoryRoot, "docs/examples/lantern-moth/moth.png"), omitBackground: true });
await browser.close();
