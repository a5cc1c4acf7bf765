import type { Failure } from "@matchblade/protocol";
import type { Role } from "@matchblade/sim";

/** A join that the matchmaker has checked. It is plain JSON, because the room may be on another node. */
export interface Ticket {
  sessionId: string;
  guestId: string;
  /** The generation of the guest's token; see `Guest`. */
  generation?: number;
  /** The ids that the guest's browser had before, so that a kick outlasts a deletion. */
  formerIds?: string[];
  name: string;
  role?: Role;
  spectate: boolean;
  /** They will wait for a seat in the next raid; see `JoinOptions`. */
  queue?: boolean;
  /** Quick play chose this room, not the guest. */
  quick?: boolean;
  /** The raid that quick play must pass over. */
  avoid?: string;
  loadTest: boolean;
  /** Whether they gave the host's load-test token, which stands in for membership. Unknown for a restored player. */
  hasLoadToken?: boolean;
  /** See `JoinOptions`. */
  automated?: boolean;
  tab: string;
  resume: boolean;
  shortPatches?: boolean;
  keptRules?: number;
  address: string;
  limitKey: string;
  /** The page's origin, which the socket must come from too. */
  origin?: string;
  /** The room's node may have another password, so it checks this again. A restored player has none. */
  passwordDigest?: string;
  /** Set when only someone already in the raid may enter: anyone else gets this refusal. */
  barred?: Failure;
}
