import { FIELDS, type RaidView } from "@matchblade/sim";

type Fields = Record<string, Record<string, { type: string; scale: number; seen: boolean }>>;

/** A replay's reader checks these against the game's lists, each of which has a 0 and a 1. */
const CODED = ["raid.defeatCause", "fighters.weapon", "fighters.role", "items.kind"];

/** A number below `limit` that depends only on the text. */
function pick(text: string, limit: number): number {
  let hash = 7;
  for (const letter of text) hash = (hash * 31 + letter.charCodeAt(0)) % 1_000_003;
  return hash % limit;
}

/**
 * Builds a view whose values are hashed from each field's name and `step`, so that it does not change with the game's
 * balance. From one step to the next, values change, entries come and go, and the board changes its size.
 */
export function madeUpRaid(step: number, fields: Fields = FIELDS): RaidView {
  const row = (table: string, id = 0): Record<string, unknown> => {
    const values = Object.entries(fields[table])
      .filter(([, field]) => field.seen)
      .map(([name, { type, scale }]) => {
        const seed = `${step} ${id} ${table}.${name}`;
        const isSmall = scale > 1 || ["facing", "outcome"].includes(name);
        const number = (isSmall ? 1 + pick(seed, 24 * scale) : pick(seed, 200_000) - 100_000) / scale;
        if (CODED.includes(`${table}.${name}`)) return [name, (step + id) % 2];
        if (type === "flag") return [name, (pick(`${id} ${name}`, 2) + step) % 2 === 0];
        if (type === "text") return [name, `text${step}`];
        if (type === "numbers") return [name, [number, 300, 0].slice(0, (step + id + 1) % 4)];
        return [name, name === "id" ? id : number];
      });
    return Object.fromEntries(values);
  };
  const list = (table: string) => [[6, 7, 8], [7, 8], [7, 8, 9, 200], []][step % 4].map((id) => row(table, id));
  const [width, height] = step < 2 ? [4, 5] : [6, 4];
  const tiles = (make: (tile: number) => number) => Array.from({ length: width * height }, (_, tile) => make(tile));
  const isTumor = (tile: number) => (tile + step) % 7 === 0;
  const tick = 20_000 + step;
  return {
    ...row("raid"),
    tick,
    fight: step < 2 ? 0 : 1,
    bossId: step < 2 ? "first" : "second",
    difficulty: "hard",
    journeyId: "lesson",
    turn: row("turn"),
    board: {
      ...row("board"),
      ...{ width, height, revision: step },
      gems: tiles((tile) => (isTumor(tile) ? 0 : 1 + pick(`${step} ${tile}`, 6))),
      tiers: tiles((tile) => (isTumor(tile) ? 1 + (tile % 7) : 0)),
      tumorHp: tiles((tile) => (isTumor(tile) ? 100 * tile + 1 : 0)),
    },
    fighters: [0, 1].map((seat) => ({
      ...row("fighters", seat + 1),
      ...{ seat, attackState: (step + seat) % 4, attackTick: tick - 5 - seat },
    })),
    boss: row("boss", 5),
    ...Object.fromEntries(
      ["minions", "bombs", "items", "warnings", "decorations"].map((table) => [table, list(table)]),
    ),
  } as unknown as RaidView;
}
