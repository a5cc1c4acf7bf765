// Two weights are a smaller download than the variable font. Any other weight is drawn as the nearer of them.
import "@fontsource/nunito/600.css";
import "@fontsource/nunito/800.css";
import "./styles/base.css";
import "./styles/menus.css";
import "./styles/home.css";
import "./styles/lobby.css";
import "./styles/records.css";
import "./styles/modes.css";
import "./styles/hud.css";
import "./styles/overlays.css";
import "./styles/recovery.css";
import "./styles/touch.css";
import "./styles/codex.css";
import "./styles/hud-compact.css";
import "./styles/coach.css";
import "./styles/journey.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { claimPendingCode, sendChangedChoices } from "./api/following.ts";
import { App } from "./app.tsx";
import { GAUGE_COLOURS, PALETTE, SEAT_COLOURS } from "./art/palette.ts";
import { device } from "./controls/controls.ts";
import { watchGamepads } from "./controls/gamepad.ts";
import { watchKeyboardLayout } from "./controls/key-labels.ts";
import { watchPresses } from "./controls/press-guard.ts";
import { catalogue } from "./language/catalogue.ts";
import { listenForSound, loadArena, sound } from "./platform/media.ts";
import { retry } from "./platform/routes.ts";
import { noFlash, prefer, reducedMotion } from "./preferences/preferences.ts";

// Zod, which is fetched with a replay, would try `eval`, and browsers report that as a breach of the page's policy.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

const root = document.documentElement;
root.lang = catalogue.language;
const seatColours = SEAT_COLOURS.map((colour, seat) => [`seat${seat}`, colour]);
for (const [name, colour] of [...Object.entries({ ...PALETTE, ...GAUGE_COLOURS }), ...seatColours]) {
  root.style.setProperty(`--${name}`, colour);
}

effect(() => {
  root.dataset.still = String(reducedMotion.value);
  root.dataset.noFlash = String(noFlash.value);
  root.dataset.device = device.value;
});
addEventListener("pointerdown", ({ pointerType }) => {
  if (pointerType === "touch") device.value = "touch";
});

// A first visit chooses these, and the next page load must find them unchanged.
prefer(({ name, allModes }) => ({ name, allModes }));
watchKeyboardLayout();
watchGamepads(sound.unlock);
watchPresses();
sendChangedChoices();
void claimPendingCode().then((claimed) => claimed && retry());
listenForSound();
render(<App />, document.getElementById("app") as HTMLElement);

// Fetched while the player reads the menu. A failure is reported when a raid asks for the arena.
loadArena().catch(() => {});
