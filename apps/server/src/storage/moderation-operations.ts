/** The storage thread's operations for moderators, and for a guest's own data. */
export {
  addModerator,
  moderationState,
  pruneModeration,
  removeModerator,
  setAnnouncement,
} from "../database/moderation.ts";
export { addReport, openReports, resolveReport, updateReport } from "../database/reports.ts";
export { guestStatuses } from "../database/revocations.ts";
export { addSanction, copySanctions, liftSanction } from "../database/sanctions.ts";
export { boardEntries, listBoards, resetBoard } from "../records/boards.ts";
export {
  beginErasure,
  eraseGuest,
  finishErasures,
  guestData,
  heldRecords,
  renameGuest,
} from "../records/guest-data.ts";
export { findGuest, guestNames, searchGuests } from "../records/guest-search.ts";
export { changeChoices, findRecoveryCode, recoveryOf, setRecoveryCode } from "../records/recovery-codes.ts";
export { strikeRecord } from "../records/strikes.ts";
