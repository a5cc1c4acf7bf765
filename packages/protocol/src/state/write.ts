import type { Schema } from "@colyseus/schema";
import type {
  BoardView,
  BombView,
  BossView,
  CreatureView,
  DecorationView,
  FighterView,
  ItemView,
  MinionView,
  RaidView,
  RubbleView,
  WarningView,
} from "@matchblade/sim";
import { Row } from "./fields.ts";
import {
  ATTACK_TICKS,
  BITS_PER_GEM,
  type BoardWire,
  BombWire,
  type BossWire,
  DecorationWire,
  FighterWire,
  GEMS_PER_WORD,
  ItemWire,
  MinionWire,
  PLACE_BITS,
  type RaidWire,
  RubbleWire,
  TumorWire,
  WarningWire,
} from "./raid.ts";
import type { RoomState } from "./room.ts";
import { Slots } from "./slots.ts";

interface TumorView {
  id: number;
  tier: number;
  hp: number;
}

/** Copies a raid into a room's state, touching only what changed. One writer serves all of the room's fights. */
export class RaidWriter {
  private readonly state: RoomState;
  private readonly raid: Row<RaidWire>;
  private readonly boss: Row<BossWire>;
  private readonly board: Row<BoardWire>;
  private readonly fighters: Slots<FighterView, FighterWire>;
  private readonly minions: Slots<MinionView, MinionWire>;
  private readonly bombs: Slots<BombView, BombWire>;
  private readonly items: Slots<ItemView, ItemWire>;
  private readonly warnings: Slots<WarningView, WarningWire>;
  private readonly rubble: Slots<RubbleView, RubbleWire>;
  private readonly decorations: Slots<DecorationView, DecorationWire>;
  private readonly tumors: Slots<TumorView, TumorWire>;
  private readonly gemWords: number[] = [];
  private revision = -1;

  constructor(state: RoomState) {
    const { raid } = state;
    this.state = state;
    this.raid = new Row(raid);
    this.boss = new Row(raid.boss);
    this.board = new Row(raid.board);
    this.fighters = new Slots(raid.fighters, FighterWire, writeFighter);
    this.minions = new Slots(raid.minions, MinionWire, writeMinion);
    this.bombs = new Slots(raid.bombs, BombWire, writeBomb);
    this.items = new Slots(raid.items, ItemWire, writeItem);
    this.warnings = new Slots(raid.warnings, WarningWire, writeWarning);
    this.rubble = new Slots(raid.rubble, RubbleWire, writeRubble);
    this.decorations = new Slots(raid.decorations, DecorationWire, writeDecoration);
    this.tumors = new Slots(raid.board.tumors, TumorWire, writeTumor);
  }

  /** Writes all of a new or resumed fight. */
  begin(fightId: string, view: RaidView): void {
    this.state.fightId = fightId;
    this.raid.wire.bossId = view.bossId;
    this.raid.wire.difficulty = view.difficulty;
    this.revision = -1;
    // Another fight uses the same ids for other things.
    this.warnings.write(view.warnings);
    this.rubble.write(view.rubble);
    this.decorations.write(view.decorations);
    this.write(view);
  }

  write(view: RaidView): void {
    this.state.tick = view.tick;
    const row = this.raid.rewind();
    row.whole(view.outcome);
    row.whole(view.enrageTick);
    row.whole(view.turn.number);
    row.whole(view.turn.startTick);
    row.flag(view.turn.held);
    if (view.board.revision !== this.revision) this.writeBoard(view.board);
    this.fighters.write(view.fighters);
    writeBoss(this.boss.rewind(), view.boss);
    this.minions.write(view.minions);
    this.bombs.write(view.bombs);
    this.items.write(view.items);
    this.warnings.writeIfOthers(view.warnings);
    this.rubble.writeIfOthers(view.rubble);
    this.decorations.writeIfOthers(view.decorations);
  }

  private writeBoard({ width, height, revision, gems, tiers, tumorHp }: BoardView): void {
    this.revision = revision;
    const row = this.board.rewind();
    row.whole(width);
    row.whole(height);
    row.whole(revision);

    const tiles = width * height;
    for (let index = 0; index * GEMS_PER_WORD < tiles; index++) {
      let word = 0;
      for (let digit = 0, place = index * GEMS_PER_WORD; digit < GEMS_PER_WORD && place < tiles; digit++, place++) {
        word |= gems[(place % height) * width + Math.floor(place / height)] << (digit * BITS_PER_GEM);
      }
      if (this.gemWords[index] === word) continue;
      if (index === this.gemWords.length) row.wire.gems.push(word);
      else row.wire.gems[index] = word;
      this.gemWords[index] = word;
    }

    const tumors: TumorView[] = [];
    for (let tile = 0; tile < tiles; tile++) {
      if (tiers[tile] !== 0) tumors.push({ id: tile, tier: tiers[tile], hp: tumorHp[tile] });
    }
    this.tumors.write(tumors);
  }
}

function writeCreature(row: Row<Schema>, creature: CreatureView): void {
  row.whole(creature.id);
  row.whole(Math.round(creature.x * 1000) | (Math.round(creature.z * 1000) << PLACE_BITS));
  row.thousandths(creature.y);
  row.whole(creature.facing);
  row.flag(creature.pinned);
  row.whole(Math.ceil(creature.health));
  row.whole(creature.shards);
  row.whole(creature.toughness);
  row.whole(creature.soulfire);
}

function writeFighter(row: Row<FighterWire>, fighter: FighterView): void {
  writeCreature(row, fighter);
  row.whole(Math.round(fighter.form * 100));
  row.thousandths(fighter.vy);
  row.thousandths(fighter.pushX);
  row.thousandths(fighter.pushZ);
  row.whole(fighter.dashSteps);
  row.flag(fighter.downed);
  row.whole(fighter.control);
  row.whole(fighter.weapon);
  row.flag(fighter.idle);
  row.flag(fighter.swapSpent);
  row.whole(fighter.attackState | ((fighter.attackTick % ATTACK_TICKS) << 2));
  row.whole(fighter.swing);
  row.whole(fighter.combo);
  row.whole(fighter.chargeTick);
  row.whole(fighter.armedTick);
  row.flag(fighter.hasRubble);
  row.whole(fighter.reviveTick);
  let satchelMark = 0;
  for (const damage of fighter.satchel) satchelMark = (Math.imul(satchelMark, 1021) + damage + 1) & 0x3fffffff;
  if (row.changed(satchelMark)) row.wire.satchel = fighter.satchel.join();
}

function writeBoss(row: Row<BossWire>, boss: BossView): void {
  writeCreature(row, boss);
  row.whole(boss.form);
  row.whole(Math.ceil(boss.maxHealth));
  row.whole(boss.maxShards);
  row.whole(boss.maxToughness);
  row.whole(boss.maxSoulfire);
  row.whole(Math.ceil(boss.heart));
  row.whole(Math.ceil(boss.maxHeart));
  row.whole(boss.phase);
  row.flag(boss.warded);
  row.whole(boss.state);
  row.whole(boss.stateTick);
  row.whole(boss.stateEndTick);
  row.whole(boss.attack);
}

function writeMinion(row: Row<MinionWire>, minion: MinionView): void {
  writeCreature(row, minion);
  row.whole(minion.form);
  row.whole(minion.kind);
  row.whole(minion.state);
  row.whole(minion.loot);
}

function writeBomb(row: Row<BombWire>, bomb: BombView): void {
  row.whole(bomb.id);
  row.whole(bomb.tile);
  row.whole(bomb.damage);
  row.whole(bomb.fuseTurns);
  row.flag(bomb.lobbed);
  row.whole(bomb.owner);
}

function writeItem(row: Row<ItemWire>, item: ItemView): void {
  row.whole(item.id);
  row.whole(item.kind);
  row.thousandths(item.x);
  row.thousandths(item.y);
  row.thousandths(item.z);
  row.whole(item.facing);
  row.whole(item.victim);
}

function writeWarning(row: Row<WarningWire>, warning: WarningView): void {
  row.whole(warning.id);
  row.whole(warning.shape);
  row.whole(warning.threat);
  row.thousandths(warning.x);
  row.thousandths(warning.z);
  row.whole(warning.facing);
  row.thousandths(warning.length);
  row.thousandths(warning.width);
  row.flag(warning.jumpable);
  row.whole(warning.startTick);
  row.whole(warning.strikeTick);
  row.whole(warning.endTick);
}

function writeRubble(row: Row<RubbleWire>, rubble: RubbleView): void {
  row.whole(rubble.id);
  row.whole(rubble.tile);
}

function writeDecoration(row: Row<DecorationWire>, decoration: DecorationView): void {
  row.whole(decoration.id);
  row.whole(decoration.kind);
  row.thousandths(decoration.x);
  row.thousandths(decoration.z);
}

function writeTumor(row: Row<TumorWire>, tumor: TumorView): void {
  row.whole(tumor.id);
  row.whole(tumor.tier);
  row.whole(tumor.hp);
}
