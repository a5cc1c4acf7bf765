/**
 * Who earned what in a raid. The simulation counts by seat, and a seat may pass between guests and bots, so this splits
 * each tick's gains among those who played.
 */
import type { Feats } from "@matchblade/protocol/records";
import { Control, HitCause, isDrafting, type Raid } from "@matchblade/sim";

/** Past this many guests in one raid, the figures of the one who played least, and has left, go to the seat's bot. */
export const MAX_GUESTS_CREDITED = 16;

/** After this many handovers in one raid, a replay shows a seat's later players as its bot. */
const MAX_HANDOVERS = 200;

type Fighter = Raid["fighters"][number];

const SUMS = ["heartDamage", "guardDamage", "tumorLayers", "revives"] as const;
const BESTS = ["bestMatch", "bestCombo"] as const;

export interface SeatHolder {
  /** Null for a bot. */
  guestId: string | null;
  name: string;
  /** A program plays over a socket, as a person would: a load bot, or a client made with the SDK. */
  automated?: boolean;
}

/** The figures of one guest, or of all the bots that played one seat. Each share becomes a row of the result. */
export interface Share extends SeatHolder, Feats {
  /** The seat that they played last. */
  seat: number;
  ticks: number;
}

/** Who gets the credit for one seat. `holder`, `player` and `by` are indexes into `Credits.shares`. */
interface SeatAccount {
  /** Whose seat it is. */
  holder: number;
  /** Who played the last tick: the holder, or a bot standing in. */
  player: number;
  /** The seat's figures that are already in someone's share. */
  counted: Feats;
  /** Bombs and thrown things that earlier players of the seat left behind. What they do is those players' work. */
  leftovers: { id: number; by: number }[];
}

/** Plain data, which is stored with the raid's seats at each change of them and at each checkpoint. */
export interface Credits {
  version: 1;
  /** The last tick that was counted. */
  tick: number;
  /** One share for each seat's bot, in seat order, and then one for each guest. */
  shares: Share[];
  seats: SeatAccount[];
  /** Each time that a different guest began to play a seat. `by` is an index into `shares`. */
  handovers?: { tick: number; seat: number; by: number }[];
}

export function noFeats(): Feats {
  return { heartDamage: 0, guardDamage: 0, bestMatch: 0, bestCombo: 0, tumorLayers: 0, revives: 0 };
}

function newShare({ guestId, name }: SeatHolder, seat: number): Share {
  return { guestId, name, seat, ticks: 0, ...noFeats() };
}

/** Starts the count. If the raid is already under way, these holders get the credit for all of it so far. */
export function openCredits(raid: Raid, holders: SeatHolder[]): Credits {
  const credits: Credits = {
    version: 1,
    tick: raid.tick,
    shares: raid.fighters.map(({ seat }) => newShare({ guestId: null, name: "Bot" }, seat)),
    seats: raid.fighters.map(({ seat }) => ({ holder: seat, player: seat, counted: noFeats(), leftovers: [] })),
  };
  noteHolders(credits, holders);
  for (const [seat, account] of credits.seats.entries()) {
    const share = credits.shares[account.holder];
    account.player = account.holder;
    share.ticks = raid.tick - raid.draftTicks;
    countGains(account, raid.fighters[seat], share, share);
  }
  return credits;
}

/** Merges the share of the leaver who played least into their seat's bot, and returns its index for reuse. */
function retireShare({ shares, seats, handovers = [] }: Credits, holders: SeatHolder[]): number {
  const gone = shares.slice(seats.length).filter((share) => !holders.some(({ guestId }) => guestId === share.guestId));
  const least = gone.reduce((one, other) => (other.ticks < one.ticks ? other : one));
  const bot = shares[least.seat];
  bot.ticks += least.ticks;
  for (const feat of SUMS) bot[feat] += least[feat];
  for (const feat of BESTS) bot[feat] = Math.max(bot[feat], least[feat]);
  const index = shares.indexOf(least);
  for (const handover of handovers) if (handover.by === index) handover.by = handover.seat;
  return index;
}

/** Call whenever a seat may have changed hands, or a player their name. */
export function noteHolders(credits: Credits, holders: SeatHolder[]): void {
  const { shares, seats } = credits;
  for (const [seat, holder] of holders.slice(0, seats.length).entries()) {
    let index = holder.guestId === null ? seat : shares.findIndex(({ guestId }) => guestId === holder.guestId);
    if (index < 0) {
      index = shares.length < seats.length + MAX_GUESTS_CREDITED ? shares.length : retireShare(credits, holders);
      shares[index] = newShare(holder, seat);
    }
    shares[index].name = holder.name;
    if (holder.automated) shares[index].automated = true;
    seats[seat].holder = index;
  }
}

/**
 * Adds what a seat gained since the last call to a share. It rounds the running totals and not each gain, so that the
 * shares add up to the seat's own rounded figure.
 */
function countGains({ counted }: SeatAccount, { stats }: Fighter, player: Share, damager: Share): void {
  const guardDamage = Math.round(stats.guardDamage);
  const heartDamage = Math.round(stats.heartDamage);
  damager.guardDamage += guardDamage - counted.guardDamage;
  damager.heartDamage += heartDamage - counted.heartDamage;
  damager.tumorLayers += stats.tumorLayers - counted.tumorLayers;
  player.revives += stats.revives - counted.revives;
  if (stats.bestMatch > counted.bestMatch) player.bestMatch = Math.max(player.bestMatch, stats.bestMatch);
  if (stats.bestCombo > counted.bestCombo) player.bestCombo = Math.max(player.bestCombo, stats.bestCombo);
  counted.guardDamage = guardDamage;
  counted.heartDamage = heartDamage;
  counted.tumorLayers = stats.tumorLayers;
  counted.revives = stats.revives;
  counted.bestMatch = stats.bestMatch;
  counted.bestCombo = stats.bestCombo;
}

/** Returns the share that earned this tick's damage: the seat's player, or whoever left the bomb or item that did it. */
function damagerOf(account: SeatAccount, { id }: Fighter, { bombs, items, events }: Raid): number {
  const { leftovers, player } = account;
  if (leftovers.length === 0) return player;
  const isItem = (left: { id: number }): boolean => items.some((item) => item.id === left.id);
  account.leftovers = leftovers.filter((left) => isItem(left) || bombs.some((bomb) => bomb.id === left.id));
  const spent = leftovers.find((left) => !account.leftovers.includes(left));
  const causes = events.flatMap((event) => (event.kind === "hit" && event.by === id ? event.cause : []));
  if (causes.includes(HitCause.Melee)) return player;
  const isByItem = causes.includes(HitCause.Throw) || causes.includes(HitCause.Impalement);
  return (spent ?? (isByItem ? leftovers.find(isItem) : undefined))?.by ?? player;
}

function ownedBy({ id }: Fighter, { bombs, items }: Raid): number[] {
  return [...bombs, ...items].filter(({ owner }) => owner === id).map((thing) => thing.id);
}

/** Whether the last step was spent in a draft. A draft begins in a fight's last step, and its own last step starts the next fight. */
export function wasDraftTick(raid: Raid): boolean {
  return isDrafting(raid) ? raid.wonTicks.at(-1) !== raid.tick : raid.startTicks.at(-1) === raid.tick;
}

function noteHandover(credits: Credits, seat: number, guest: number): void {
  credits.handovers ??= [];
  const { handovers, tick } = credits;
  const last = handovers.findLast((handover) => handover.seat === seat)?.by;
  const by = handovers.length < MAX_HANDOVERS ? guest : seat;
  if (last !== guest && last !== by) handovers.push({ tick, seat, by });
}

/** Call after every step. A tick that is already counted is skipped, as when a journal is played again. */
export function creditTick(credits: Credits, raid: Raid): void {
  if (raid.tick <= credits.tick) return;
  credits.tick = raid.tick;
  const { shares, seats } = credits;
  const isFighting = !wasDraftTick(raid);
  for (let seat = 0; seat < seats.length; seat++) {
    const account = seats[seat];
    const fighter = raid.fighters[seat];
    const former = account.player;
    account.player = fighter.control === Control.Human ? account.holder : seat;
    if (account.player !== former && account.player !== seat) noteHandover(credits, seat, account.player);
    if (account.player !== former && shares[former].ticks > 0) {
      const unclaimed = ownedBy(fighter, raid).filter((id) => !account.leftovers.some((left) => left.id === id));
      account.leftovers.push(...unclaimed.map((id) => ({ id, by: former })));
    }
    const player = shares[account.player];
    if (isFighting) player.ticks++;
    player.seat = seat;
    countGains(account, fighter, player, shares[damagerOf(account, fighter, raid)]);
  }
  // The seat's stats keep only its best match and combo, so a later player's smaller bests come from the events.
  for (const event of raid.events) {
    if (event.kind !== "match" && (event.kind !== "hit" || event.cause !== HitCause.Melee)) continue;
    const fighter = raid.fighters[event.by - 1];
    if (!fighter) continue;
    const player = shares[seats[fighter.seat].player];
    const [feat, value] =
      event.kind === "match" ? (["bestMatch", event.size] as const) : (["bestCombo", fighter.combo + 1] as const);
    player[feat] = Math.max(player[feat], Math.min(value, fighter.stats[feat]));
  }
}

/**
 * Orders the shares as a result's rows. First comes, for each seat, the guest who played it longest, or else its bot.
 * Everyone else who played follows, by seat.
 */
export function sharesInRowOrder({ shares, seats }: Credits): Share[] {
  const isSeated = (share: Share): boolean => seats.some(({ holder }) => shares[holder] === share);
  const guests = shares.slice(seats.length).filter((share) => share.ticks > 0 || isSeated(share));
  const longestFirst = guests.toSorted((one, other) => other.ticks - one.ticks);
  const first = seats.map((_, seat) => longestFirst.find((share) => share.seat === seat) ?? shares[seat]);
  const bots = shares.slice(0, seats.length).filter(({ ticks }) => ticks > 0);
  const rest = [...longestFirst, ...bots].filter((share) => !first.includes(share));
  return [...first, ...rest.sort((one, other) => one.seat - other.seat)];
}
