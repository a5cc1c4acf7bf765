/** The season of the records that 0.1.0 stored. That release had no seasons. */
const FIRST_SEASON = "classic";

interface Fight {
  bossId: string;
  bossName: string;
  ending: string;
  ticks: number;
}

/** Fills in the season and the list of fights, which 0.1.0 did not store. */
export function upgradeSummary<Stored extends Fight & { season?: string; fights?: Pick<Stored, keyof Fight>[] }>(
  stored: Stored,
): Stored & { season: string; fights: Pick<Stored, keyof Fight>[] } {
  const { bossId, bossName, ending, ticks, season = FIRST_SEASON } = stored;
  return { ...stored, season, fights: stored.fights ?? [{ bossId, bossName, ending, ticks }] };
}
