import { FAILURES, type Failure } from "./failures.ts";
import type { Sentence, TextValues } from "./text.ts";

const failureMessages = Object.fromEntries(Object.entries(FAILURES).map(([reason, { message }]) => [reason, message]));

/** Every sentence that the server sends to a player, by its `textCode`. A `{hole}` is filled from its `values`. */
export const SENTENCES = {
  ...(failureMessages as Record<Failure, string>),

  bannedUntil: "You are banned from this server until {until}. No reason was given.",
  bannedUntilBecause: "You are banned from this server: {reason} (until {until})",
  bannedWithNoEnd: "You are banned from this server, with no end date. No reason was given.",
  bannedWithNoEndBecause: "You are banned from this server: {reason} (no end date)",
  badHost: "The Host header is not a host name.",
  badJson: "The body is not valid JSON.",
  bodyNotObject: "The body must be a JSON object, sent as application/json.",
  badJoinPath: "Use joinOrCreate/raid, create/raid or joinById/RAID_ID.",
  badJoinOption: "The join option {option} is wrong. {problem}.",
  noSuchBossAmong: "This server has no such boss. It has {bossIds}.",
  spectatorCannotOpen: "A spectator cannot open a raid.",
  wrongProtocol:
    "This game does not match the server, which speaks version {version} of the protocol. Reload the page to update.",
  notFound: "There is nothing at this address.",
  clientNotBuilt: "The server is running, but its client is not built. Start it with npm start.",

  roomEnded: "This raid is over, and its party has left.",
  roomDeserted: "This raid was closed because everyone had left, or had been away for too long.",
  roomLapsed: "The server restarted, and nobody came back to this raid in time.",
  roomLost: "The server no longer has this raid. It may have restarted before it could save it.",

  badQuery: '"{parameter}" {problem}.',
  waitingForDatabase: "The server is waiting for its database. Try again soon.",
  recordsUnavailable: "The server's records are out of reach just now. Try again soon.",
  unknownGuest: "This server does not know you yet. Join a raid first.",
  profileDeleted: "This profile has been deleted.",
  colourNotEarned: "You have not earned that colour yet.",
  noSuchColour: 'The body must be JSON with a "colour" that is null or one of {colours}.',
  noDailyRaid: "This server has no daily raid.",
  badRecoveryCode: "That is not a recovery code. A code has twenty letters and digits.",
  noSuchRecoveryCode: "No profile has that code. It may be mistyped, replaced by a newer one, or from another server.",
  badInvitation: "That is not a whole invitation. Copy all of its link, and open it again.",
  noSuchInvitation: "This server has no such invitation. It may have been revoked. Ask for a new one.",
  invitationExpired: "This invitation has expired. Ask for a new one.",
  invitationUsedUp: "This invitation has been used up. Ask for a new one.",
  invitationTooOld: "Your membership was ended after this invitation was made. Ask for a new one.",
  membershipEnded: "A moderator has ended your membership of this server.",
  badChoices: '"choices" must be a JSON object.',
  noSuchRecord: "This server has no record of that raid.",
  replayExpired: "The server no longer keeps this raid's replay.",
  raidNotEnded: "This raid has not ended yet.",

  replayDamaged: "This replay is damaged.",
  replayTooLarge: "This file is too large to be a replay: the limit is {megabytes} MB.",
  replayCutOff: "This replay is cut off. Download it again.",
  replayEmpty: "This file is empty.",
  notAReplay: "This file is not a Matchblade replay.",
  replayTooNew: "This replay has format {version}; this release reads up to format {newest}. Update Matchblade.",
  replayUnseen: "This replay has no picture: its server was upgraded after a crash.",

  shuttingDownSoon:
    "The server is shutting down soon. A fight that has not ended by then is saved, and goes on when it is back.",
  readyWhileDraining: "The server is shutting down, so no new fight can begin.",
  leaderOnly: "Only the raid's leader can do that.",
  spectatorsOnlyWatch: "Spectators can only watch.",
  waitingForSeat: "You can do that once you have a seat.",
  choicesChanged: "The raid was changed. Press Ready again if it suits you.",
  winIsPublished: "This party publishes its wins. Your name and play would be on a leaderboard.",
  restartsForFriend: "{name} is here. The fight starts again, together.",
  waitsForSeat: "{name} is watching, and will join the next raid.",
  seatTakenElsewhere: "You joined another raid, and so gave up your seat in this one.",
  kickedByLeader: "The leader removed you from the raid. You can come back if they undo it.",
  kickedByModerator: "A moderator removed you from the raid.",
  kickedByVote: "The party voted to remove you from the raid.",
  hostCannotBeKicked: "That player opened this raid, and leads it again when they are back.",
  noKickDuringVote: "You cannot remove anyone while the party votes on you.",
  voteOnlyOnLeader: "A vote can remove only the leader of an open raid.",
  voteNeedsTwo: "A vote needs two players besides the leader. You can report them, or leave.",
  voteTooSoon: "You called a vote a moment ago. Wait two minutes before the next.",
  voteBegan: "{name} calls a vote to remove the leader, {leader}. In a fight, vote from the menu.",
  votePassed: "The party voted to remove {leader}.",
  voteFailed: "The vote failed. {leader} stays.",
  noSuchBoss: "This server has no such boss.",
  noSuchPact: "This server has no such pact. It has {pactIds}.",
  noSuchFight: "The journey here has no such fight. It has {fightIds}.",
  journeyIsPrivate: "The journey is played in a private room.",
  journeyIsFixed: "A journey fight has its own boss and rules, so it takes no mode, event, boss, difficulty or pacts.",
  gauntletOff: "The gauntlet is turned off here.",
  pactsOff: "Pacts are turned off here.",
  dailyOff: "The daily raid is turned off here.",
  dailyIsFixed: "The daily raid has its own boss, difficulty and pacts, the same for everyone.",
  eventClosed: "That event is not open now.",
  eventIsFixed: "An event has its own boss, difficulty and pacts, the same for everyone.",
  notOnOffer: "That is not one of this draft's offers.",
  sendingTooQuickly: "You are sending too quickly. Wait a moment.",
  badMessage: "The {type} message is not in the right form.",
  noSuchMessage: "The server knows no such message.",

  callsOnly: "This server allows only quick calls.",
  muted: "A moderator has muted you. Quick calls still work.",
  mutedBecause: "A moderator has muted you: {reason}",
  mutedUntil: "A moderator has muted you until {until}. Quick calls still work.",
  mutedUntilBecause: "A moderator has muted you: {reason} (until {until})",
  nameFixed: "A moderator has set your name on this server.",
  nameFiltered: "This server does not allow that name.",
  reportFiled: "Thank you. Your report and the recent chat went to the moderators.",
  reportFiledAfterCrash:
    "Thank you. Your report went to the moderators, but what was said before the server restarted is lost.",
  nobodyToReport: "That player is no longer in this room.",
  alreadyReported: "You have already reported that player.",
  tooManyReports: "You have sent many reports. Wait ten minutes before the next.",
  reportNotStored: "The server cannot take your report just now. Try again later.",
} as const;

export type TextCode = keyof typeof SENTENCES;

type Holes<Template> = Template extends `${string}{${infer Name}}${infer Rest}` ? Name | Holes<Rest> : never;
type ValuesFor<Template> = [Holes<Template>] extends [never] ? [] : [Record<Holes<Template>, string | number>];

/** Makes a table's sentences. Leaving out the value for one of a template's holes does not compile. */
export type SentenceMaker<Table> = <Code extends keyof Table & string>(
  textCode: Code,
  ...values: ValuesFor<Table[Code]>
) => Sentence;

/** A value is inserted as it is, even if it looks like a hole itself. */
export function fillTemplate(template: string, values: TextValues = {}): string {
  return template.replace(/\{(\w+)\}/g, (hole, name: string) => String(values[name] ?? hole));
}

export function sentenceMaker<Table extends Record<string, string>>(table: Table): SentenceMaker<Table> {
  return (textCode, ...[given]) => {
    const values: TextValues = given ?? {};
    return { text: fillTemplate(table[textCode], values), textCode, values };
  };
}

export const sentence: SentenceMaker<typeof SENTENCES> = sentenceMaker(SENTENCES);
