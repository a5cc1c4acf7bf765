import { type Sentence, type SentenceMaker, sentenceMaker, type Translatable } from "@matchblade/protocol";

/** Every sentence that the server sends to an operator, by its `textCode`. A `{hole}` is filled from its `values`. */
const OPERATOR_SENTENCES = {
  tooManyWrongTokens: "Too many wrong tokens. Wait a minute.",
  wrongAdminToken: "That is not this server's admin token.",
  metricsTokenNeeded: 'Set server.metricsToken, and send it as "Authorization: Bearer TOKEN".',
  noSuchAction: "The actions are: {actions}.",
  badActionBody: "Send a JSON object of up to {maxSize}.",
  badActionValue: "{problem}",
  actionFailed: "That did not work: {cause}",
  actionTimedOut:
    "There was no answer within {seconds} seconds. The server may be busy, or its database or Redis may be down. An action may still take effect.",

  guestKicked: "{name} was removed from the raid.",
  guestInNoRaid: "{name} is in no raid.",
  bannedForHours: "{name} is banned for {hours} h.",
  bannedForGood: "{name} is banned for good.",
  noSuchBan: "There is no such ban.",
  unbanned: "{name} may play again.",
  announced: "Announced: {text}",
  raidClosed: "Raid {raidId} was closed.",
  raidNotRunning: "Raid {raidId} is not running.",

  noSuchNode: "There is no such node.",
  nodeSilent: "The node did not answer.",
  eachNode: "{lines}",
  reloaded: "Settings reloaded. Changed: {changed}.",
  reloadedUnchanged: "Settings reloaded, with no change in force.",
  reloadedInPart: "Settings reloaded. Changed: {changed}. Waiting for a restart: {needRestart}.",
  reloadNeedsRestart: "Settings reloaded, with no change in force. Waiting for a restart: {needRestart}.",
  reloadedInNewSeason: "{reloaded} This opens a new season for: {boards}. Earlier seasons stay readable.",
  reloadedWithWarnings: "{reloaded}\n{warnings}",
  reloadedWithoutPacks: "{reloaded}\n{problems}",
  reloadRefused: "Reload refused; the old settings stay in force.\n{problems}",
  alreadyDraining: "Already draining.",
  drainingNoFight: "Draining: no fight is running, so the server stops now.",
  drainingOneFight: "Draining: 1 fight has up to {seconds} s to finish. A second signal stops at once.",
  drainingFights: "Draining: {fights} fights have up to {seconds} s to finish. A second signal stops at once.",

  storageFailing: "Storage is failing, with {pendingWrites} writes waiting: {cause}",
  databaseSetAside:
    "A damaged database was set aside as {file}, and the log says what took its place. `matchblade restore --repair` can read what is left of it. Delete that file to clear this message.",
  backupFailing: "The scheduled backup failed. {cause}",
  proxySendsNoAddress:
    "The proxy at {address} sends no X-Forwarded-For, so all its players share one address's limits and bans. Have it set that header.",
  proxyForwardsProxy:
    "Players arrive with the address {address}, which is in server.trustedProxies, so they may all share one address's limits and bans. Have whatever is at that address, such as Docker's port forwarder or a load balancer, keep their own. If it is a player on your own network, narrow server.trustedProxies.",
  proxyNotTrusted:
    "Players seem to join through a proxy at {address}, so they all share one address's limits and bans. That will do for a few friends. For more, have it set X-Forwarded-For, and add it to server.trustedProxies.",
  bareTunnel:
    "The game was opened at {origin}, through a tunnel whose visitors look like programs on this machine. Until a restart, those too need server.metricsToken and server.loadTestToken.",
  redisAway: "Redis cannot be used. Running raids play on; joins wait. The cause: {cause}",
  nodeUnreachable: "This node cannot be reached, so it adopts no raids. {cause}",
  versionDiffers: "Another node runs a different release. Stop every node, then start them all on one release.",
  passwordDiffers:
    "Another node has a different server.password. A node with none asks for another's. Give every node the same one, and reload.",
  membersDiffer:
    "Only some nodes have server.membersOnly, so all of them let in members alone. Give every node the same value, and reload.",
  rulesDiffer:
    "Another node has different rules or packs, so a raid's rules depend on where it opens. Give every node the same ones, and reload.",
} as const;

export const operatorSentence: SentenceMaker<typeof OPERATOR_SENTENCES> = sentenceMaker(OPERATOR_SENTENCES);

/** The answer to an operator's request. */
export interface Outcome extends Translatable {
  ok: boolean;
  message: string;
}

export function outcomeOf(ok: boolean, { text, ...code }: Sentence): Outcome {
  return { ok, message: text, ...code };
}
