import { placeBomb } from "../src/bombs/fuses.ts";
import { spawnMinion } from "../src/bosses/minions.ts";
import { freshTrail } from "../src/combat/rewind.ts";
import {
  blankInput,
  Control,
  createRaid,
  overlay,
  REFUSALS,
  resolveRules,
  step,
  tileAt,
  WEAPONS,
} from "../src/index.ts";
import { setTumor } from "../src/tumors/layers.ts";

/**
 * A raid to tell a small story on. The board is drawn in text: `r b g y p` are the five gems, `_` is a hole, a digit is
 * a tumor of that tier, and `.` is a gem chosen so that it matches nothing. A drawing smaller than the board fills its
 * top left. The boss stands still in the bottom right corner and never attacks, unless the story says otherwise.
 */

const LETTERS = "_rbgyp";

function filler(column, row) {
  // Four colours, and never red. No swap among these makes a run.
  return 2 + ((column + 2 * row) % 4);
}

const QUIET = { speed: 0, phases: [{}], arena: { tumors: [] } };

const EVEN = { damage: 1, heart: 1, guard: 1, rest: 1 };

/** Unless a story asks for them, there is no calm, weak colour or gift. The figures that balance moves are fixed here. */
const PLAIN = {
  party: { one: EVEN, two: EVEN, three: EVEN, four: EVEN },
  difficulty: { normal: EVEN },
  board: { swapReachSteps: 4, setUps: 1, restoreShare: 0.03 },
  turns: { calmTicks: 0, stretchTicks: 0, clashTicks: 100 },
  weakness: { turns: 0 },
  roles: { bulwark: { damageShare: 1 }, sapper: { bonus: 0 }, weaver: { guardShare: 0 }, mender: { health: 0 } },
  bossFight: { openingTicks: 60, staggerTicks: 60 },
};

/** Turns whose first calm ends at tick 80, or at 160 if it stretches all the way. */
export const CALM = { turns: { calmTicks: 80, stretchTicks: 80, signalTicks: 14, clashTicks: 90, idleTicks: 200 } };

export function story({
  board = "",
  party = 1,
  bossId = "gardener",
  boss = QUIET,
  rules = {},
  weapon = "sword",
  seed = 1,
  difficulty = "normal",
  laterBossIds = [],
  /** By seat, more of a fighter's setup, such as a role or relics. */
  loadouts = [],
} = {}) {
  const resolved = resolveRules({ ...overlay(PLAIN, rules), bosses: { [bossId]: boss } });
  const fighters = Array.from({ length: party }, (_, seat) => ({ control: Control.Human, ...loadouts[seat] }));
  const raid = createRaid({ seed, bossId, difficulty, fighters, laterBossIds }, resolved);
  for (const fighter of raid.fighters) fighter.weapon = WEAPONS.indexOf(weapon);
  const { width, height } = raid.board;
  const rows = board
    .split("\n")
    .map((row) => row.replaceAll(" ", ""))
    .filter(Boolean);
  for (let tile = 0; tile < width * height; tile++) {
    const [column, row] = [tile % width, Math.floor(tile / width)];
    const mark = rows[row]?.[column] ?? ".";
    setTumor(raid.board, tile, Number(mark) || 0, resolved);
    if (!Number(mark)) raid.board.gems[tile] = mark === "." ? filler(column, row) : LETTERS.indexOf(mark);
  }

  const aims = fighters.map(() => 0);
  const tale = {
    raid,
    rules: resolved,
    me: raid.fighters[0],
    boss: raid.boss,
    /** Every event so far, with its tick. */
    log: [],

    tile: (column, row) => row * width + column,

    place(creature, x, z) {
      Object.assign(creature, { x, z });
      if (creature.trail) creature.trail = freshTrail(creature, resolved);
      else creature.footTile = tileAt(raid.board, x, z);
      return creature;
    },

    bomb: (column, row, damage, more = {}) => Object.assign(placeBomb(raid, tale.tile(column, row), damage, 0), more),

    /** A minion that stands still, unless told to wake. */
    minion(id, x, z, { awake = false, ...more } = {}) {
      const minion = spawnMinion(raid, raid.roster.minionIds.indexOf(id), tileAt(raid.board, x, z));
      return Object.assign(tale.place(minion, x, z), { stillUntilTick: awake ? 0 : 60_000 }, more);
    },

    /** One tick, with one input for each seat. An aim stays until it is changed. Returns the tick's events. */
    tick(...inputs) {
      const all = fighters.map((_, seat) => {
        aims[seat] = inputs[seat]?.aim ?? aims[seat];
        return [{ ...blankInput(), seenTick: raid.tick, ...inputs[seat], aim: aims[seat] }];
      });
      return tale.step({ commands: [], fighters: all });
    },

    step(inputs) {
      const events = step(raid, inputs).map((event) => ({ ...event, tick: raid.tick }));
      tale.log.push(...events);
      return events;
    },

    command: (command) => tale.step({ commands: [command], fighters: [] }),

    wait(ticks, ...inputs) {
      for (let tick = 0; tick < ticks; tick++) tale.tick(...inputs);
    },

    /** Ticks until an event of this kind, and returns it. */
    until(kind, ...inputs) {
      for (let tick = 0; tick < 2000; tick++) {
        const found = tale.tick(...inputs).find((event) => event.kind === kind);
        if (found) return found;
      }
      throw new Error(`No "${kind}" in 2,000 ticks`);
    },

    /** Ticks until there is a warning, and returns it. */
    warning() {
      for (let tick = 0; tick < 2000 && raid.warnings.length === 0; tick++) tale.tick();
      return raid.warnings[0];
    },

    endTurn: () => tale.until("turnEnded"),

    swapInput([fromColumn, fromRow], [toColumn, toRow]) {
      const [swapFrom, swapTo] = [tale.tile(fromColumn, fromRow), tale.tile(toColumn, toRow)];
      return { swapFrom, swapTo, swapFromGem: raid.board.gems[swapFrom] ?? 0, swapToGem: raid.board.gems[swapTo] ?? 0 };
    },

    swap: (from, to) => tale.tick(tale.swapInput(from, to)),

    events: (kind) => tale.log.filter((event) => event.kind === kind),

    refusals: () => tale.events("refused").map((event) => REFUSALS[event.reason]),

    /** One column from the top, or one row from the left, in the drawing's letters. */
    column: (column) => Array.from({ length: height }, (_, row) => tale.mark(column, row)).join(""),
    row: (row) => Array.from({ length: width }, (_, column) => tale.mark(column, row)).join(""),
    mark: (column, row) =>
      String(raid.board.tiers[tale.tile(column, row)] || LETTERS[raid.board.gems[tale.tile(column, row)]]),
  };
  tale.place(raid.boss, width - raid.boss.width / 2, height - raid.boss.width / 2);
  for (const fighter of raid.fighters) tale.place(fighter, 0.5 + fighter.seat * 2, 0.5);
  return tale;
}

/** Rules under which no turn ends and nothing regenerates, so that a story about blades has no weather. */
export const STILL = {
  turns: { clashTicks: 1200 },
  fighter: Object.fromEntries(
    ["shards", "toughness", "soulfire", "form"].map((aspect) => [aspect, { regenAmount: 0 }]),
  ),
};

/** A story with the boss two blocks to the right of the first fighter, who faces it. */
export function duel({ rules, ...options } = {}) {
  const tale = story({ ...options, rules: { ...STILL, ...rules } });
  tale.place(tale.me, 4.5, 4.5);
  tale.place(tale.boss, 6.5, 4.5);
  return tale;
}

/** A quiet boss with one attack, which it uses as soon as it can. */
export function bossWith(attack, more = {}) {
  return {
    ...QUIET,
    attacks: { only: { cooldownTicks: 6000, ...attack } },
    phases: [{ adds: ["only"], sowTiers: [3] }],
    ...more,
  };
}

export { QUIET };
