import { BOSS_ID, EVENT_FIELDS } from "@matchblade/sim";

/** What must be true of a raid after every tick. Written apart from the simulation's own helpers, on purpose. */

const ASPECTS = ["shards", "toughness", "soulfire", "form"];

function must(holds, what) {
  if (!holds) throw new Error(`Broken: ${what}`);
}

function checkNumbers(thing) {
  for (const key in thing)
    if (typeof thing[key] === "number" && !Number.isFinite(thing[key])) must(false, `${key} is finite`);
}

function checkCreature({ board }, creature, profile, scale, maxHealth) {
  checkNumbers(creature);
  must(creature.health >= 0 && creature.health <= maxHealth, "health in range");
  for (const aspect of ASPECTS)
    must(creature[aspect] >= 0 && creature[aspect] <= profile[aspect].max * scale + 0.005, "aspects in range");
  const half = creature.width / 2 - 0.001;
  must(creature.y >= 0 && creature.y < 20, "height in range");
  for (let row = Math.floor(creature.z - half); row <= creature.z + half; row++) {
    for (let column = Math.floor(creature.x - half); column <= creature.x + half; column++) {
      must(
        column >= 0 && column < board.width && board.tiers[row * board.width + column] === 0,
        "nobody inside a wall or tumor",
      );
    }
  }
}

function hasRun({ gems, width }, tile) {
  const column = tile % width;
  const same = (other) => gems[other] === gems[tile];
  for (let start = -2; start <= 0; start++) {
    const inRow = column + start >= 0 && column + start + 2 < width;
    if (inRow && same(tile + start) && same(tile + start + 1) && same(tile + start + 2)) return true;
    if (same(tile + start * width) && same(tile + (start + 1) * width) && same(tile + (start + 2) * width)) return true;
  }
  return false;
}

function canSwap(board) {
  const { width } = board;
  const gems = [...board.gems];
  const trial = { gems, width };
  return gems.some((gem, from) =>
    [(from + 1) % width === 0 ? -1 : from + 1, from + width].some((to) => {
      if (!gem || !gems[to]) return false;
      [gems[from], gems[to]] = [gems[to], gem];
      const valid = hasRun(trial, from) || hasRun(trial, to);
      [gems[to], gems[from]] = [gems[from], gem];
      return valid;
    }),
  );
}

function isConnected({ tiers, width }) {
  const reached = new Set([tiers.indexOf(0)]);
  for (const tile of reached) {
    const column = tile % width;
    for (const next of [tile - width, tile + width, column > 0 ? tile - 1 : -1, column < width - 1 ? tile + 1 : -1]) {
      if (tiers[next] === 0) reached.add(next);
    }
  }
  return reached.size === tiers.filter((tier) => tier === 0).length;
}

function checkBoard({ board, rules, cascadeTick }) {
  const { gems, tiers, tumorHp } = board;
  for (let tile = 0; tile < gems.length; tile++) {
    must(gems[tile] >= 0 && gems[tile] <= rules.board.colours, "gems in range");
    if (tiers[tile] === 0) must(tumorHp[tile] === 0, "no HP without a tumor");
    else
      must(
        gems[tile] === 0 && tumorHp[tile] > 0 && tumorHp[tile] <= rules.tumors.tiers[tiers[tile] - 1].maxHp,
        "tumors in range",
      );
  }
  must(tiers.filter(Boolean).length <= rules.tumors.maxShare * tiers.length, "tumors within their share");
  must(isConnected(board), "open floor connected");
  if (cascadeTick !== 0) return;
  must(!gems.some((gem, tile) => gem > 0 && hasRun(board, tile)), "no match left standing");
  if (gems.every((gem, tile) => gem > 0 || tiers[tile] > 0)) must(canSwap(board), "a valid swap on a settled board");
}

function checkLists(raid) {
  const { rules, board } = raid;
  must(
    raid.bombs.length <= rules.bombs.maxOnFloor &&
      [true, false].every(
        (eggs) => raid.minions.filter(({ hatchTick }) => hatchTick > 0 === eggs).length <= rules.bossFight.maxMinions,
      ),
    "bombs and minions bounded",
  );
  must(raid.items.length <= 128 && raid.warnings.length <= 64 && raid.pastWarnings.length <= 128, "lists bounded");
  for (const thing of raid.bombs)
    must(board.tiers[thing.tile] === 0 && thing.fuseTurns > 0 && thing.damage > 0, "bombs live and in the open");
  for (const warning of raid.warnings) {
    checkNumbers(warning);
    must(warning.strikeTick - warning.startTick >= rules.bossFight.minWarningTicks, "every attack warns");
  }
  for (const item of raid.items) {
    checkNumbers(item);
    if (item.victim === 0) continue;
    must(
      raid.items.filter(({ victim }) => victim === item.victim).length <= rules.impalement.maxItems,
      "items in a victim bounded",
    );
    must(item.victim <= BOSS_ID || raid.minions.some(({ id }) => id === item.victim), "a victim exists");
  }
}

/** The longest that any stock attack, and a stagger after it, could draw a clash out. */
const OVERTIME_TICKS = 400;

function checkTurn({ tick, turn, rules, fighters, warnings, pastWarnings }, events) {
  const { calmTicks, stretchTicks, clashTicks } = rules.turns;
  const calmLength = turn.calmEndTick - turn.startTick;
  must(calmLength >= calmTicks && calmLength <= calmTicks + stretchTicks, "a calm keeps its length");
  must(tick <= turn.calmEndTick + clashTicks + OVERTIME_TICKS, "every clash ends");
  for (const { judgedTick } of fighters)
    must(tick - judgedTick <= Math.max(1, rules.melee.rewindTicks), "nobody is judged later than the bound");
  if (tick === turn.startTick || tick >= turn.calmEndTick) return;
  must(
    pastWarnings.length === 0 &&
      warnings.every(({ startTick, strikeTick }) => startTick <= turn.startTick && strikeTick >= turn.calmEndTick) &&
      !events.some(({ kind, target }) => kind === "struck" || (kind === "hit" && target < BOSS_ID)),
    "no attack in a calm",
  );
}

/** Returns a function to call after each step of one raid. It throws when something does not hold. */
export function watchInvariants() {
  let revision = -1;
  let gems = [];
  return (raid, events) => {
    const { rules, roster, boss, fighters } = raid;
    for (const fighter of fighters) {
      const own = raid.ownRules[fighter.seat];
      checkCreature(raid, fighter, own.fighter, 1, own.fighter.health);
      must(
        fighter.satchel.every((damage, at) => damage > 0 && damage <= (fighter.satchel[at - 1] ?? 99)),
        "satchel in order",
      );
      must(fighter.downed || !fighter.rallying, "only the fallen rally");
      must(fighter.setUpsLeft >= 0 && fighter.setUpsLeft <= own.board.setUps, "set-ups in range");
      must(fighter.focusTile >= -1 && fighter.focusTile < raid.board.gems.length, "focus on the board");
      must(new Set(fighter.relics).size === fighter.relics.length, "a relic is held once");
      must(fighter.downed === (fighter.health === 0), "downed means no health");
      must(fighter.satchel.length <= own.bombs.satchelSize, "satchel bounded");
    }
    for (const minion of raid.minions)
      checkCreature(raid, minion, roster.minions[minion.kind], 1, roster.minions[minion.kind].health);
    checkCreature(raid, boss, roster.boss, roster.boss.practice ? 1 : fighters.length, boss.maxHealth);
    must(Number.isInteger(boss.heart) && boss.heart >= 0 && boss.heart <= boss.maxHeart, "heart in range");
    must(
      raid.minions.every(({ hatchTick }) => hatchTick === 0 || hatchTick > raid.tick),
      "eggs hatch on time",
    );
    must(raid.hooks.due.length === 0, "no hook is left over");
    must(
      raid.tick <= (raid.draftEndTick || raid.enrageTick + rules.bossFight.enrageGraceTicks),
      "every fight and every draft ends",
    );
    must(events.length <= 2048, "no endless chain");
    checkLists(raid);
    if (!roster.boss.practice && raid.draftEndTick === 0) checkTurn(raid, events);
    for (const event of events) {
      for (const field of EVENT_FIELDS[event.kind])
        must(event[field] >= 0 && (event[field] | 0) === event[field], "events fit the wire");
    }
    if (raid.board.revision !== revision) checkBoard(raid);
    else
      must(
        raid.board.gems.every((gem, tile) => gem === gems[tile]),
        "the revision follows the gems",
      );
    if (raid.board.revision !== revision) gems = [...raid.board.gems];
    revision = raid.board.revision;
  };
}
