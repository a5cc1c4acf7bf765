/** The storage thread's operations for moderators, and for a guest's own data. */

export { versionOfTables } from "../database/table-version.ts";
export { findGuest, guestNames, searchGuests } from "../guests/guest-search.ts";
export {
  acceptInvitation,
  addInvitation,
  endMembership,
  listMembers,
  membershipOf,
  openInvitations,
  revokeInvitation,
} from "../guests/members.ts";
export {
  addModerator,
  moderationState,
  pruneModeration,
  removeModerator,
  setAnnouncement,
} from "../guests/moderation.ts";
export { changeChoices, findRecoveryCode, recoveryOf, setRecoveryCode } from "../guests/recovery-codes.ts";
export { addReport, openReports, resolveReport, updateReport } from "../guests/reports.ts";
export { guestStatuses } from "../guests/revocations.ts";
export { addSanction, copySanctions, liftSanction } from "../guests/sanctions.ts";
export { boardEntries, listBoards, resetBoard } from "../results/boards.ts";
export {
  beginErasure,
  eraseGuest,
  finishRewrites,
  guestData,
  heldRecords,
  renameGuest,
} from "../results/guest-data.ts";
export { strikeRecord } from "../results/strikes.ts";
