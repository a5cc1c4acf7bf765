/**
 * The versions of what is stored inside the tables. A database remembers the latest that has opened it, so a release
 * that raises one shuts older releases out, as a migration does.
 */
import { SAVE_FORMAT, SIM_VERSION } from "@matchblade/sim";

export const FORMAT_VERSIONS = {
  /** See `record-codec.ts`. */
  record: 1,
  checkpoint: 2,
  /** Of a stored room's `saved`. A new optional key needs no new version. */
  room: 1,
  save: SAVE_FORMAT,
  simulation: SIM_VERSION,
};
