/** A `PlayersView` in words, for both the admin page and the command line. */
import type { PlayersView } from "./players-view.ts";

export interface TextTable {
  headings: string[];
  rows: string[][];
}

const CAUSE_NAMES: Record<string, string> = {
  attacks: "attacks",
  marks: "marks",
  minions: "minions",
  signature: "its signature",
  falls: "time lost to falls",
  weakBombs: "too little bomb damage",
  wiped: "wiped out",
  outOfTime: "out of time",
};

function share(part: number, whole: number): string {
  return whole === 0 ? "0" : `${part} (${Math.round((100 * part) / whole)}%)`;
}

function causes(defeats: Record<string, number>): string {
  return Object.entries(defeats)
    .sort(([, one], [, other]) => other - one)
    .map(([cause, count]) => `${CAUSE_NAMES[cause] ?? cause} ${count}`)
    .join(", ");
}

export function playersTables({ guests, journey, bosses }: PlayersView): TextTable[] {
  const ofAll = (count: number): string => share(count, guests.began);
  return [
    {
      headings: ["Guests who began", "Played a raid", "Played a second", "Came back another day"],
      rows: [[`${guests.began}`, ofAll(guests.firstRaid), ofAll(guests.secondRaid), ofAll(guests.cameBack)]],
    },
    {
      headings: ["Journey", "Guests who tried", "Finished", "Tries"],
      rows: journey.map(({ name, tried, won, tries }, at) => [
        `${at + 1}. ${name}`,
        ofAll(tried),
        ofAll(won),
        `${tries}`,
      ]),
    },
    {
      headings: ["Boss", "Difficulty", "Fights", "Won", "Abandoned", "Causes of defeat"],
      rows: bosses.map(({ bossName, difficulty, fights, wins, abandoned, defeats }) => [
        ...[bossName, difficulty, `${fights}`],
        ...[share(wins, fights), share(abandoned, fights), causes(defeats)],
      ]),
    },
  ].filter(({ rows }) => rows.length > 0);
}

export function stillCounting({ countedUntilMs }: PlayersView): string | undefined {
  if (countedUntilMs === undefined) return undefined;
  return `Older raids are still being counted. The bosses' figures reach ${new Date(countedUntilMs).toLocaleDateString("sv")}.`;
}
