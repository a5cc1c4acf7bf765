import type { ArraySchema } from "@colyseus/schema";
import type {
  AttackState,
  BoardView,
  BombView,
  BossState,
  BossView,
  Control,
  CreatureView,
  DecorationView,
  Difficulty,
  FighterView,
  ItemKind,
  ItemView,
  MinionState,
  MinionView,
  Outcome,
  RaidView,
  RubbleView,
  Shape,
  Swing,
  Threat,
  WarningView,
} from "@matchblade/sim";
import {
  ATTACK_TICKS,
  BITS_PER_GEM,
  type BoardWire,
  type BombWire,
  type BossWire,
  type DecorationWire,
  type FighterWire,
  GEMS_PER_WORD,
  type ItemWire,
  type MinionWire,
  PLACE_BITS,
  type RubbleWire,
  VACANT,
  type WarningWire,
} from "./raid.ts";
import type { RoomState } from "./room.ts";

/** Turns a room's state back into a plain `RaidView`. Both methods give `undefined` before the first fight. */
export class RaidReader {
  private fightId = "";
  private board: BoardView | undefined;
  private reused: RaidView | undefined;

  /** A new view that nothing will change. Views share `board` while it is unchanged. */
  snapshot(state: RoomState): RaidView | undefined {
    return this.read(state, blankView());
  }

  /** The same view every time, overwritten. A list's objects are reused, so keep ids, not the objects. */
  refresh(state: RoomState): RaidView | undefined {
    this.reused ??= blankView();
    return this.read(state, this.reused);
  }

  /** Drops what is cached. A recovered raid may go back a few ticks, and so use a board revision twice. */
  forget(): void {
    this.fightId = "";
  }

  private read(state: RoomState, view: RaidView): RaidView | undefined {
    if (!state.fightId) return undefined;
    const { raid } = state;
    if (state.fightId !== this.fightId) {
      this.fightId = state.fightId;
      this.board = undefined;
    }
    if (this.board?.revision !== raid.board.revision) this.board = readBoard(raid.board);

    view.bossId = raid.bossId;
    view.difficulty = raid.difficulty as Difficulty;
    view.tick = state.tick;
    view.outcome = raid.outcome as Outcome;
    view.enrageTick = raid.enrageTick;
    view.board = this.board;
    view.turn.number = raid.turnNumber;
    view.turn.startTick = raid.turnStartTick;
    view.turn.held = raid.turnHeld;
    readBoss(raid.boss, view.boss);
    readList(raid.fighters, view.fighters, (wire, fighter) => readFighter(wire, fighter, view.tick));
    readList(raid.minions, view.minions, readMinion);
    readList(raid.bombs, view.bombs, readBomb);
    readList(raid.items, view.items, readItem);
    readList(raid.warnings, view.warnings, readWarning);
    readList(raid.rubble, view.rubble, readRubble);
    readList(raid.decorations, view.decorations, readDecoration);
    return view;
  }
}

function blankView(): RaidView {
  const parts = { turn: {}, boss: {}, fighters: [], minions: [], bombs: [], items: [], warnings: [], rubble: [] };
  return { ...parts, decorations: [] } as unknown as RaidView;
}

/** Ids count up, so sorting by them restores the simulation's oldest-first order. */
function readList<Wire extends { id: number }, View extends { id: number }>(
  slots: ArraySchema<Wire>,
  views: View[],
  read: (wire: Wire, view: View) => void,
): void {
  let count = 0;
  let sorted = true;
  slots.forEach((wire) => {
    if (wire.id === VACANT) return;
    views[count] ??= {} as View;
    read(wire, views[count]);
    if (count > 0 && views[count - 1].id > views[count].id) sorted = false;
    count++;
  });
  if (views.length !== count) views.length = count;
  if (!sorted) views.sort((a, b) => a.id - b.id);
}

function readBoard(wire: BoardWire): BoardView {
  const { width, height, revision } = wire;
  const zeros = (): number[] => new Array<number>(width * height).fill(0);
  const board = { width, height, revision, gems: zeros(), tiers: zeros(), tumorHp: zeros() };
  let word = 0;
  for (let place = 0; place < width * height; place++) {
    word = place % GEMS_PER_WORD === 0 ? wire.gems[place / GEMS_PER_WORD] : word >> BITS_PER_GEM;
    board.gems[(place % height) * width + Math.floor(place / height)] = word & ((1 << BITS_PER_GEM) - 1);
  }
  wire.tumors.forEach(({ id, tier, hp }) => {
    if (id === VACANT) return;
    board.tiers[id] = tier;
    board.tumorHp[id] = hp;
  });
  return board;
}

function readCreature(wire: FighterWire | BossWire | MinionWire, view: CreatureView): void {
  view.id = wire.id;
  view.x = (wire.place & ((1 << PLACE_BITS) - 1)) / 1000;
  view.y = wire.y / 1000;
  view.z = (wire.place >> PLACE_BITS) / 1000;
  view.facing = wire.facing;
  view.pinned = wire.pinned;
  view.health = wire.health;
  view.shards = wire.shards;
  view.toughness = wire.toughness;
  view.soulfire = wire.soulfire;
}

function readFighter(wire: FighterWire, view: FighterView, tick: number): void {
  readCreature(wire, view);
  view.seat = view.id - 1;
  view.form = wire.form / 100;
  view.vy = wire.vy / 1000;
  view.pushX = wire.pushX / 1000;
  view.pushZ = wire.pushZ / 1000;
  view.dashSteps = wire.dashSteps;
  view.downed = wire.downed;
  view.control = wire.control as Control;
  view.weapon = wire.weapon;
  view.idle = wire.idle;
  view.swapSpent = wire.swapSpent;
  view.attackState = (wire.attack & 3) as AttackState;
  view.swing = wire.swing as Swing;
  view.attackTick = tick - ((tick - (wire.attack >> 2)) & (ATTACK_TICKS - 1));
  view.combo = wire.combo;
  view.chargeTick = wire.chargeTick;
  view.armedTick = wire.armedTick;
  view.hasRubble = wire.hasRubble;
  view.reviveTick = wire.reviveTick;
  view.satchel = wire.satchel ? wire.satchel.split(",").map(Number) : [];
}

function readBoss(wire: BossWire, view: BossView): void {
  readCreature(wire, view);
  view.form = wire.form;
  view.maxHealth = wire.maxHealth;
  view.maxShards = wire.maxShards;
  view.maxToughness = wire.maxToughness;
  view.maxSoulfire = wire.maxSoulfire;
  view.heart = wire.heart;
  view.maxHeart = wire.maxHeart;
  view.phase = wire.phase;
  view.warded = wire.warded;
  view.state = wire.state as BossState;
  view.stateTick = wire.stateTick;
  view.stateEndTick = wire.stateEndTick;
  view.attack = wire.attack;
}

function readMinion(wire: MinionWire, view: MinionView): void {
  readCreature(wire, view);
  view.form = wire.form;
  view.kind = wire.kind;
  view.state = wire.state as MinionState;
  view.loot = wire.loot;
}

function readBomb(wire: BombWire, view: BombView): void {
  view.id = wire.id;
  view.tile = wire.tile;
  view.damage = wire.damage;
  view.fuseTurns = wire.fuseTurns;
  view.lobbed = wire.lobbed;
  view.owner = wire.owner;
}

function readItem(wire: ItemWire, view: ItemView): void {
  view.id = wire.id;
  view.kind = wire.kind as ItemKind;
  view.x = wire.x / 1000;
  view.y = wire.y / 1000;
  view.z = wire.z / 1000;
  view.facing = wire.facing;
  view.victim = wire.victim;
}

function readWarning(wire: WarningWire, view: WarningView): void {
  view.id = wire.id;
  view.shape = wire.shape as Shape;
  view.threat = wire.threat as Threat;
  view.x = wire.x / 1000;
  view.z = wire.z / 1000;
  view.facing = wire.facing;
  view.length = wire.length / 1000;
  view.width = wire.width / 1000;
  view.jumpable = wire.jumpable;
  view.startTick = wire.startTick;
  view.strikeTick = wire.strikeTick;
  view.endTick = wire.endTick;
}

function readRubble(wire: RubbleWire, view: RubbleView): void {
  view.id = wire.id;
  view.tile = wire.tile;
}

function readDecoration(wire: DecorationWire, view: DecorationView): void {
  view.id = wire.id;
  view.kind = wire.kind;
  view.x = wire.x / 1000;
  view.z = wire.z / 1000;
}
