/**
 * Who earned what in a raid. The simulation counts by seat, and a seat may pass between guests and bots, so this splits
 * each tick's gains among those who played.
 */
import type { Feats } from "@matchblade/protocol/records";
import { Control, HitCause, type Raid } from "@matchblade/sim";

/** Past this many guests in one raid, the figures of the one who played least, and has left, go to the seat's bot. */
export const MAX_GUESTS_CREDITED = 16;

type Fighter = Raid["fighters"][number];

const SUMS = ["heartDamage", "guardDamage", "tumorLayers", "revives"] as const;
const BESTS = ["bestMatch", "bestCombo"] as const;

export interface SeatHolder {
  /** Null for a bot. */
  guestId: string | null;
  name: string;
}

/** All that one guest did, or the bots in one seat. */
export interface Share extends SeatHolder, Feats {
  /** The last that they played. */
  seat: number;
  ticks: number;
}

/** `holder`, `player` and `by` are indexes of shares. */
interface SeatAccount {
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
  /** The last that was counted. */
  tick: number;
  /** The bots' come first, by seat. */
  shares: Share[];
  seats: SeatAccount[];
}

export function noFeats(): Feats {
  return { heartDamage: 0, guardDamage: 0, bestMatch: 0, bestCombo: 0, tumorLayers: 0, revives: 0 };
}

function newShare({ guestId, name }: SeatHolder, seat: number): Share {
  return { guestId, name, seat, ticks: 0, ...noFeats() };
}

/** If the raid is under way, all that has happened in it goes to these holders. */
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
    share.ticks = raid.tick;
    countGains(account, raid.fighters[seat], share, share);
  }
  return credits;
}

/** Returns the index of a share that is now free. */
function retireShare({ shares, seats }: Credits, holders: SeatHolder[]): number {
  const gone = shares.slice(seats.length).filter((share) => !holders.some(({ guestId }) => guestId === share.guestId));
  const least = gone.reduce((one, other) => (other.ticks < one.ticks ? other : one));
  const bot = shares[least.seat];
  bot.ticks += least.ticks;
  for (const feat of SUMS) bot[feat] += least[feat];
  for (const feat of BESTS) bot[feat] = Math.max(bot[feat], least[feat]);
  return shares.indexOf(least);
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
    seats[seat].holder = index;
  }
}

/** Gains are rounded as running totals, so that the shares add up to the seat's own rounded figure. */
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

/** The share that this tick's damage belongs to. */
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

/** Call after every step. A tick that is already counted is skipped, as when a journal is played again. */
export function creditTick(credits: Credits, raid: Raid): void {
  if (raid.tick <= credits.tick) return;
  credits.tick = raid.tick;
  const { shares, seats } = credits;
  for (let seat = 0; seat < seats.length; seat++) {
    const account = seats[seat];
    const fighter = raid.fighters[seat];
    const former = account.player;
    account.player = fighter.control === Control.Human ? account.holder : seat;
    if (account.player !== former && shares[former].ticks > 0) {
      const unclaimed = ownedBy(fighter, raid).filter((id) => !account.leftovers.some((left) => left.id === id));
      account.leftovers.push(...unclaimed.map((id) => ({ id, by: former })));
    }
    const player = shares[account.player];
    player.ticks++;
    player.seat = seat;
    countGains(account, fighter, player, shares[damagerOf(account, fighter, raid)]);
  }
  // A player's own best may be below the seat's, and then only the events tell of it.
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
 * The rows of a result. First, for each seat, the guest who played it longest, or else its bot. Then everyone else who
 * played, by seat.
 */
export function rankShares({ shares, seats }: Credits): Share[] {
  const isSeated = (share: Share): boolean => seats.some(({ holder }) => shares[holder] === share);
  const guests = shares.slice(seats.length).filter((share) => share.ticks > 0 || isSeated(share));
  const longestFirst = guests.toSorted((one, other) => other.ticks - one.ticks);
  const first = seats.map((_, seat) => longestFirst.find((share) => share.seat === seat) ?? shares[seat]);
  const bots = shares.slice(0, seats.length).filter(({ ticks }) => ticks > 0);
  const rest = [...longestFirst, ...bots].filter((share) => !first.includes(share));
  return [...first, ...rest.sort((one, other) => one.seat - other.seat)];
}
