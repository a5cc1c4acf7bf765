import {
  type FighterView,
  isCalm,
  type RaidEvent,
  type RaidView,
  type Rules,
  swapsInReach,
  TICK_MS,
  tileMiddle,
} from "@matchblade/sim";
import { waitFor } from "@matchblade/testing";
import type { Browser, BrowserContext, BrowserContextOptions, Page } from "playwright-core";
import { allowUnpaintedFrames } from "./arena/unpainted.ts";

export interface PlayerOptions extends BrowserContextOptions {
  /** A first visitor, with nothing stored. Any other player has been here before, and has every mode in view. */
  newcomer?: boolean;
  /** Preferences to store before the first page loads. */
  preferences?: object;
  /** The least time between frames. Software WebGL would otherwise take every core. */
  frameMs?: number;
  /** Whether the arena's pixels are filled, which is slow in software. Only a test that looks at them needs it. */
  painted?: boolean;
  /** Runs in each page before the game does. It is sent as text, so write an arrow function and not a method. */
  prepare?: () => void;
}

/**
 * Runs in the page. Keeps animation frames `frameMs` apart. While the global `framesStopped` is true there are none, as
 * in a hidden tab.
 */
export function paceFrames(frameMs: number) {
  const page = window as any;
  const timers = new Map<number, number>();
  let count = 0;
  const request = page.requestAnimationFrame.bind(page);
  page.requestAnimationFrame = (draw: FrameRequestCallback) => {
    const id = ++count;
    const attempt = () => {
      if (page.framesStopped) timers.set(id, window.setTimeout(attempt, frameMs));
      else request((nowMs: number) => timers.delete(id) && draw(nowMs));
    };
    timers.set(id, window.setTimeout(attempt, frameMs));
    return id;
  };
  page.cancelAnimationFrame = (id: number) => {
    clearTimeout(timers.get(id));
    timers.delete(id);
  };
}

/** One person at one browser tab. It acts through real input, and reads what the page knows through `matchblade`. */
export class Player {
  readonly page: Page;
  /** Uncaught errors and breaches of the content security policy. */
  readonly problems: string[] = [];

  constructor(page: Page) {
    this.page = page;
    page.setDefaultTimeout(40_000);
    page.on("pageerror", (error) => this.problems.push(error.stack ?? error.message));
    page.on("console", (message) => {
      if (/Content Security Policy/i.test(message.text())) this.problems.push(message.text());
    });
  }

  /** A new guest, with storage of their own. */
  static async arrive(browser: Browser, address: string, options: PlayerOptions = {}): Promise<Player> {
    const { newcomer, preferences, frameMs = 120, painted = false, prepare, ...rest } = options;
    const context = await browser.newContext({ viewport: { width: 720, height: 400 }, ...rest });
    if (frameMs > 0) await context.addInitScript(paceFrames, frameMs);
    if (!newcomer)
      await context.addInitScript(
        (stored) => {
          if (location.origin !== "null" && !localStorage["matchblade.preferences"]) {
            localStorage["matchblade.preferences"] = stored;
          }
        },
        JSON.stringify({ version: 1, effectsVolume: 0, musicVolume: 0, ...preferences }),
      );
    await context.addInitScript(allowUnpaintedFrames, !painted);
    if (prepare) await context.addInitScript(prepare);
    return Player.openTab(context, address);
  }

  static async openTab(context: BrowserContext, address: string): Promise<Player> {
    const player = new Player(await context.newPage());
    await player.page.goto(address);
    return player;
  }

  /** Evaluates an expression in the page, with `session` bound to the client's current `Session`. */
  read<T = any>(expression: string): Promise<T> {
    return this.page.evaluate(`((session) => ${expression})(globalThis.matchblade)`);
  }

  /** The newest snapshot. */
  view(): Promise<RaidView> {
    return this.read("session.raid.value.latest");
  }

  rules(): Promise<Rules> {
    return this.read("session.link.rules");
  }

  fighter(): Promise<FighterView> {
    return this.read("session.raid.value.latest.fighters[session.link.seat]");
  }

  /** Starts recording the raid's events, for `events` to return. */
  async record(): Promise<void> {
    await this.read(`{
      const raid = session.raid.value;
      const receive = Object.getPrototypeOf(raid).receive;
      window.heard = [];
      raid.receive = (snapshot, room) => (heard.push(...snapshot.events), receive.call(raid, snapshot, room));
    }`);
  }

  async events(kind: RaidEvent["kind"]): Promise<any[]> {
    return this.read(`heard.filter((event) => event.kind === "${kind}")`);
  }

  /** The recorded refusals, and then the swaps. */
  async swapAnswers(): Promise<any[]> {
    return [...(await this.events("refused")), ...(await this.events("swap"))];
  }

  click(name: string | RegExp): Promise<void> {
    const { page } = this;
    return page
      .getByRole("button", { name, exact: true })
      .or(page.getByRole("link", { name, exact: true }))
      .click();
  }

  /** Uses the home screen's invite field. The raids that are listed beside it have a Join of their own. */
  async enterCode(text: string): Promise<void> {
    await this.page.getByLabel("Invite code").fill(text);
    await this.page.getByRole("button", { name: "Join", exact: true }).click();
  }

  /** Waits until a newly opened screen accepts presses. `click` waits for that by itself. */
  async pause(): Promise<void> {
    await this.page.locator("html:not([data-guarded])").waitFor({ state: "attached" });
  }

  async sees(text: string | RegExp): Promise<void> {
    await this.page.getByText(text).first().waitFor();
  }

  /** Chooses the boss, and whether bots join, in a lobby that this player leads. */
  async choose({ boss = "Straw Warden", bots = false } = {}): Promise<void> {
    await this.page.getByRole("radio", { name: boss }).click();
    if (!bots) await this.page.getByRole("checkbox", { name: "Bots fill empty seats" }).click();
    await waitFor("the choices", () => this.read(`session.room.value.bots === ${bots}`));
  }

  /** Waits until the fight is running, drawn, and listening to the controls. */
  async fighting(): Promise<void> {
    const isOn =
      "session?.room.value?.stage === 'fighting' && !session.dropped.value && session.raid.value.frames.count > 1";
    await waitFor("the fight", () => this.read(isOn), 60_000);
  }

  /** Starts a fight from a private lobby, and records its events. */
  async begin(choices?: { boss?: string; bots?: boolean }): Promise<void> {
    await this.choose(choices);
    await this.click("Ready");
    await this.fighting();
    await this.record();
  }

  onScreen({ x, z }: { x: number; z: number }): Promise<{ x: number; y: number }> {
    return this.read(`session.arena.toScreen(${x}, ${z})`);
  }

  async pointAt(place: { x: number; z: number }): Promise<void> {
    const { x, y } = await this.onScreen(place);
    await this.page.mouse.move(x, y);
  }

  /** Whether the turn on screen is in its calm, when a click picks up a gem. */
  async seesCalm(): Promise<boolean> {
    return isCalm(await this.read("(({ tick, turn }) => ({ tick, turn }))(session.raid.value.shown.value)"));
  }

  async dragGem(from: number, to: number): Promise<void> {
    const { board } = await this.view();
    await this.pointAt(tileMiddle(board, from));
    await this.page.mouse.down();
    await this.pointAt(tileMiddle(board, to));
    await this.page.mouse.up();
  }

  /** The largest valid swap in reach, if the fighter has a swap left. */
  async bestSwap(): Promise<{ from: number; to: number } | undefined> {
    const [view, fighter, rules] = await Promise.all([this.view(), this.fighter(), this.rules()]);
    return fighter.swapSpent ? undefined : swapsInReach(view, fighter, rules)[0];
  }

  /**
   * Holds a direction key for `ms`. A test of another device replaces this function. The page does the timing, because
   * on a busy machine a release sent from outside would come too late to stop on a tile.
   */
  stride = (x: number, z: number, ms: number): Promise<void> =>
    this.page.evaluate(
      async ([code, ms]) => {
        const down = new KeyboardEvent("keydown", { code });
        dispatchEvent(down);
        await new Promise((resolve) => setTimeout(resolve, ms));
        const up = new KeyboardEvent("keyup", { code });
        dispatchEvent(Object.defineProperty(up, "timeStamp", { value: down.timeStamp + ms }));
      },
      [x === 0 ? (z > 0 ? "KeyS" : "KeyW") : x > 0 ? "KeyD" : "KeyA", ms] as const,
    );

  /**
   * Walks a short way towards a goal, along the axis with further to go, and sidesteps if blocked. Returns the distance
   * left.
   */
  async stepTowards(goal: { x: number; z: number }): Promise<number> {
    const position = () => this.read<FighterView>("({ ...session.raid.value.controller.value.prediction.state })");
    const from = await position();
    const [dx, dz] = [goal.x - from.x, goal.z - from.z];
    const [x, z] = Math.abs(dx) > Math.abs(dz) ? [Math.sign(dx), 0] : [0, Math.sign(dz)];
    const blocks = Math.min(3, Math.max(Math.abs(dx), Math.abs(dz)));
    await this.stride(x, z, (blocks / 0.215) * TICK_MS * 0.95);
    const to = await position();
    if (blocks > 0.8 && Math.hypot(to.x - from.x, to.z - from.z) < 0.05) {
      const side = Math.random() < 0.5 ? -1 : 1;
      await this.stride(z * side, x * side, 350);
      await this.stride(x, z, 450);
    }
    return Math.hypot(goal.x - to.x, goal.z - to.z);
  }

  /** Walks a short way towards an arbitrary tile. */
  async wander(): Promise<void> {
    const { board, tick } = await this.view();
    await this.stepTowards(tileMiddle(board, tick % board.gems.length));
  }

  async walkTo(goal: { x: number; z: number }, within = 0.5): Promise<void> {
    await waitFor(`a walk to ${goal.x}, ${goal.z}`, async () => (await this.stepTowards(goal)) <= within);
  }

  /** Closes all this guest's tabs, and throws if this one reported an error. */
  async leave(): Promise<void> {
    await this.page.context().close();
    if (this.problems.length > 0) throw new Error(`The page reported:\n${this.problems.join("\n")}`);
  }
}
