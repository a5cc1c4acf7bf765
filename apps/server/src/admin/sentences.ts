import { type SentenceMaker, sentenceMaker } from "@matchblade/protocol";

/** What the admin API says about moderation, by `textCode`. Its other sentences are in `operations/sentences.ts`. */
const MODERATION_SENTENCES = {
  adminOnly: "A moderator's token cannot do that. It takes the admin token.",
  noSuchGuest: "This server has never seen a guest with the id {guestId}. Search by name to find the id.",
  rangeTooWide: "{address} is too much of the internet. A ban covers at most a /{bits}.",
  addressIsProxy:
    "Nobody was banned: {address} covers the proxy at {proxy}, and so every player behind it. Ban the guest alone. To ban addresses, have the proxy send X-Forwarded-For, and list it in server.trustedProxies.",
  stillBanned: "That ban is lifted, but {name} is still kept out by the ban {id}, of {target}.",
  tooManySanctions: "There are already {limit} of those in force. Lift some first.",
  mutedForHours: "{name} is muted for {hours} h.",
  mutedForGood: "{name} is muted for good.",
  unmuted: "{name} may chat again.",
  notMuted: "{name} is not muted.",
  renamed: "{guestId} is now called {name}. Past raids changed: {results}.",
  nameUnlocked: "{name} may choose a name again.",
  nameNotFixed: "No moderator has set the name of {name}.",
  recordStruck: "Record {resultId} is off the board {board}.",
  recordOnNoBoard: "No leaderboard holds the record {resultId}.",
  boardReset: "The board {board} is now empty. Records removed: {records}.",
  boardEmpty: "There is no record on a board called {board}.",
  reportResolved: "The report about {name} is resolved.",
  noSuchReport: "There is no such report. Someone may have resolved it already.",
  guestExported: "The data of {guestId} was downloaded.",
  guestErased: "The data of {guestId} is deleted.",
  invited: "Invitation {id} works for {hours} h. People it can admit: {uses}.",
  invitedToOpenServer:
    "Invitation {id} works for {hours} h. People it can admit: {uses}. Anyone can play here until server.membersOnly is set.",
  tooManyInvitations: "There are already {limit} invitations. Revoke some first.",
  invitationRevoked: "Invitation {id} no longer works. Those who have accepted it stay members.",
  noSuchInvitation: "There is no invitation {id}.",
  notMember: "{name} is not a member.",
  membershipEnded: "{name} is no longer a member.",
  membershipEndedLinkWorks:
    "{name} is no longer a member. Their invitation, {id}, still works: revoke it, or they can come back as a new guest.",
  moderatorAdded: "{name} is now a moderator. Their token is shown only this once.",
  moderatorExists: "The name {name} is taken. To replace a moderator's token, remove them first.",
  tooManyModerators: "There are already {limit} moderators. Remove one first.",
  moderatorRemoved: "The token of {name} no longer works.",
  noSuchModerator: "There is no moderator called {name}.",
  announcedInRoomsOnly: "Announced in the rooms, but the database is too slow to put it on the home screen: {text}",
  announcementRemoved: "The announcement is off the home screen.",
  noAnnouncement: "The home screen shows no announcement.",
} as const;

export const moderationSentence: SentenceMaker<typeof MODERATION_SENTENCES> = sentenceMaker(MODERATION_SENTENCES);
