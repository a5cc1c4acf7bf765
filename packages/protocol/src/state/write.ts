import type { BoardView, RaidView } from "@matchblade/sim";
import type { ListName } from "../view-tables.ts";
import { COLUMNS } from "./columns.ts";
import { ListWriter } from "./list-writer.ts";
import { writeMotion } from "./motion.ts";
import { BITS_PER_GEM, type BoardWire, byList, GEMS_PER_WORD, LIST_CLASSES, type RaidWire } from "./raid.ts";
import type { RoomState } from "./room.ts";
import { rowWriter, type WriteRow } from "./row.ts";
import { writeStretch } from "./stretch.ts";

/**
 * Copies a raid into a room's state, touching only what changed. One writer serves all of the room's raids. Patch before
 * any client gets the whole state: one that got both would apply a list's changes twice.
 */
export class RaidWriter {
  private readonly state: RoomState;
  private readonly raid: RaidWire;
  private readonly boss: RaidWire["boss"];
  private readonly board: BoardWire;
  private readonly rows: Record<"raid" | "turn" | "boss" | "board", WriteRow>;
  private readonly lists: Record<ListName, Pick<ListWriter, "write">>;
  private readonly gemWords: number[] = [];
  private revision = -1;

  constructor(state: RoomState) {
    const { raid } = state;
    this.state = state;
    this.raid = raid;
    this.boss = raid.boss;
    this.board = raid.board;
    this.rows = {
      raid: rowWriter(raid, COLUMNS.raid),
      turn: rowWriter(raid, COLUMNS.turn),
      boss: rowWriter(raid.boss, COLUMNS.boss),
      board: rowWriter(raid.board, COLUMNS.board),
    };
    this.lists = byList((list) => new ListWriter(raid[list], LIST_CLASSES[list], COLUMNS[list]));
  }

  /** Writes all of a new or resumed raid. Its later fights need only `write`. */
  begin(fightId: string, view: RaidView): void {
    this.state.fightId = fightId;
    this.revision = -1;
    this.write(view);
  }

  write(view: RaidView): void {
    const { rows, lists } = this;
    this.state.tick = view.tick;
    writeMotion(this.state, view.fighters);
    writeStretch(this.raid, view);
    rows.raid(view, this.raid);
    rows.turn(view.turn, this.raid);
    rows.board(view.board, this.board);
    if (view.board.revision !== this.revision) this.writeTiles(view.board);
    lists.fighters.write(view.fighters);
    rows.boss(view.boss, this.boss);
    lists.minions.write(view.minions);
    lists.bombs.write(view.bombs);
    lists.items.write(view.items);
    lists.warnings.write(view.warnings);
    lists.decorations.write(view.decorations);
  }

  private writeTiles({ width, height, revision, gems, tiers, tumorHp }: BoardView): void {
    this.revision = revision;
    const tiles = width * height;
    for (let index = 0; index * GEMS_PER_WORD < tiles; index++) {
      let word = 0;
      for (let digit = 0, place = index * GEMS_PER_WORD; digit < GEMS_PER_WORD && place < tiles; digit++, place++) {
        word |= gems[(place % height) * width + Math.floor(place / height)] << (digit * BITS_PER_GEM);
      }
      if (this.gemWords[index] === word) continue;
      if (index === this.gemWords.length) this.board.gems.push(word);
      else this.board.gems[index] = word;
      this.gemWords[index] = word;
    }

    const tumors: number[] = [];
    for (let tile = 0; tile < tiles; tile++) if (tiers[tile] !== 0) tumors.push(tile, tiers[tile], tumorHp[tile]);
    this.board.tumors = String.fromCharCode(...tumors);
  }
}
