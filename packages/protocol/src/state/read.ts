import type { ArraySchema, Schema } from "@colyseus/schema";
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
import { Fields } from "./fields.ts";
import { ATTACK_TICKS, BITS_PER_GEM, type BoardWire, GEMS_PER_WORD, PLACE_BITS, VACANT } from "./raid.ts";
import type { RoomState } from "./room.ts";

const cursor = new Fields();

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
    readBoss(cursor.over(raid.boss), view.boss);
    readList(raid.fighters, view.fighters, (fields, fighter) => readFighter(fields, fighter, view.tick));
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
function readList<Wire extends Schema, View extends { id: number }>(
  slots: ArraySchema<Wire>,
  views: View[],
  read: (fields: Fields, view: View) => void,
): void {
  let count = 0;
  let sorted = true;
  slots.forEach((wire) => {
    if (cursor.over(wire).whole() === VACANT) return;
    views[count] ??= {} as View;
    read(cursor.rewind(), views[count]);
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

function readCreature(fields: Fields, view: CreatureView): void {
  view.id = fields.whole();
  const place = fields.whole();
  view.x = (place & ((1 << PLACE_BITS) - 1)) / 1000;
  view.z = (place >> PLACE_BITS) / 1000;
  view.y = fields.thousandths();
  view.facing = fields.whole();
  view.pinned = fields.flag();
  view.health = fields.whole();
  view.shards = fields.whole();
  view.toughness = fields.whole();
  view.soulfire = fields.whole();
}

function readFighter(fields: Fields, view: FighterView, tick: number): void {
  readCreature(fields, view);
  view.seat = view.id - 1;
  view.form = fields.whole() / 100;
  view.vy = fields.thousandths();
  view.pushX = fields.thousandths();
  view.pushZ = fields.thousandths();
  view.dashSteps = fields.whole();
  view.downed = fields.flag();
  view.control = fields.whole() as Control;
  view.weapon = fields.whole();
  view.idle = fields.flag();
  view.swapSpent = fields.flag();
  const attack = fields.whole();
  view.attackState = (attack & 3) as AttackState;
  view.attackTick = tick - ((tick - (attack >> 2)) & (ATTACK_TICKS - 1));
  view.swing = fields.whole() as Swing;
  view.combo = fields.whole();
  view.chargeTick = fields.whole();
  view.armedTick = fields.whole();
  view.hasRubble = fields.flag();
  view.reviveTick = fields.whole();
  const satchel = fields.text();
  view.satchel = satchel ? satchel.split(",").map(Number) : [];
}

function readBoss(fields: Fields, view: BossView): void {
  readCreature(fields, view);
  view.form = fields.whole();
  view.maxHealth = fields.whole();
  view.maxShards = fields.whole();
  view.maxToughness = fields.whole();
  view.maxSoulfire = fields.whole();
  view.heart = fields.whole();
  view.maxHeart = fields.whole();
  view.phase = fields.whole();
  view.warded = fields.flag();
  view.state = fields.whole() as BossState;
  view.stateTick = fields.whole();
  view.stateEndTick = fields.whole();
  view.attack = fields.whole();
}

function readMinion(fields: Fields, view: MinionView): void {
  readCreature(fields, view);
  view.form = fields.whole();
  view.kind = fields.whole();
  view.state = fields.whole() as MinionState;
  view.loot = fields.whole();
}

function readBomb(fields: Fields, view: BombView): void {
  view.id = fields.whole();
  view.tile = fields.whole();
  view.damage = fields.whole();
  view.fuseTurns = fields.whole();
  view.lobbed = fields.flag();
  view.owner = fields.whole();
}

function readItem(fields: Fields, view: ItemView): void {
  view.id = fields.whole();
  view.kind = fields.whole() as ItemKind;
  view.x = fields.thousandths();
  view.y = fields.thousandths();
  view.z = fields.thousandths();
  view.facing = fields.whole();
  view.victim = fields.whole();
}

function readWarning(fields: Fields, view: WarningView): void {
  view.id = fields.whole();
  view.shape = fields.whole() as Shape;
  view.threat = fields.whole() as Threat;
  view.x = fields.thousandths();
  view.z = fields.thousandths();
  view.facing = fields.whole();
  view.length = fields.thousandths();
  view.width = fields.thousandths();
  view.jumpable = fields.flag();
  view.startTick = fields.whole();
  view.strikeTick = fields.whole();
  view.endTick = fields.whole();
}

function readRubble(fields: Fields, view: RubbleView): void {
  view.id = fields.whole();
  view.tile = fields.whole();
}

function readDecoration(fields: Fields, view: DecorationView): void {
  view.id = fields.whole();
  view.kind = fields.whole();
  view.x = fields.thousandths();
  view.z = fields.thousandths();
}
