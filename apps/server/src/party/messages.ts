/** What each of a player's messages does. */
import { type ClientMessages, NO_SEAT, normaliseName, type Sentence, sentence } from "@matchblade/protocol";
import { clientMessageSchemas } from "@matchblade/protocol/validation";
import { type DraftCommand, isDrafting } from "@matchblade/sim";
import { kick } from "./admission.ts";
import { report, say } from "./chat.ts";
import { choose, hostRules, modeRefusal } from "./choices.ts";
import { beginsAtOnce } from "./journey.ts";
import { broadcast, log, type Member, noteActivity, notice, type Party, type PartyEnv, send } from "./party.ts";
import { queueDraftChoice } from "./running-raid.ts";
import { memberOf, seatOf } from "./seats.ts";
import { castVote } from "./votes.ts";

type MessageType = keyof ClientMessages;
/** Returns why the message was refused, if the player should be told. */
type Handler<Type extends MessageType> = (
  party: Party,
  from: Member,
  payload: ClientMessages[Type],
  env: PartyEnv,
) => Sentence | undefined;

const CHAT_TYPES: readonly string[] = ["chat", "ping", "call"] satisfies MessageType[];
/** What a player may send while they wait for a seat. */
const SEATLESS_TYPES: readonly string[] = ["chat", "report"] satisfies MessageType[];
const MAX_UNDOABLE_KICKS = 5;

/** A choice that comes just after its draft has ended is not the player's mistake, so it is ignored in silence. */
function chooseInDraft({ running }: Party, from: Member, command: DraftCommand): Sentence | undefined {
  if (!running || !isDrafting(running.raid)) return undefined;
  const { bossOffers, fighters } = running.raid;
  const isOffered =
    command.kind === "vote"
      ? bossOffers.includes(command.boss)
      : fighters[command.seat]?.relicOffers.includes(command.relic);
  if (!isOffered) return sentence("notOnOffer");
  queueDraftChoice(running, command);
  from.idleWatch = undefined;
  return undefined;
}

const HANDLERS: { [Type in MessageType]: Handler<Type> } = {
  ready(party, from, { ready, revision = party.revision }, env) {
    if (party.running) return;
    if (ready && env.capacity.draining) return sentence("readyWhileDraining");
    const hasSeenChoices = revision === party.revision || (from === party.leader && party.isLeadersChoice);
    if (ready && !hasSeenChoices) return sentence("choicesChanged");
    from.ready = ready;
    party.isChanged = true;
  },
  role(party, from, { role }) {
    from.role = role === "any" ? undefined : role;
    party.isChanged = true;
  },
  rename(party, from, { name }, env) {
    const wanted = normaliseName(name) || from.name;
    const refusal = env.moderation.renameRefusal(from.guestId, wanted);
    if (refusal || wanted === from.name) return refusal;
    from.name = wanted;
    log(party, "renamed", from);
    party.isChanged = true;
  },
  choose(party, from, wishes, env) {
    if (from !== party.leader) return sentence("leaderOnly");
    if (party.running) return;
    const { bosses } = hostRules(env.settings);
    if (wishes.bossId !== undefined && !Object.hasOwn(bosses, wishes.bossId)) return sentence("noSuchBoss");
    const refusal = modeRefusal(env, party.kind, party.choices, wishes);
    if (refusal) return refusal;
    choose(party, env, wishes);
    party.beginsAtOnce = beginsAtOnce(wishes);
  },
  kick(party, from, { guestId, seat = NO_SEAT }, env) {
    if (from !== party.leader) return sentence("leaderOnly");
    if (party.vote?.against === from) return sentence("noKickDuringVote");
    const target =
      guestId === undefined ? party.players[seat] : (memberOf(party, guestId) ?? memberOf(party, guestId, true));
    if (!target) return guestId === undefined ? undefined : sentence("nobodyToReport");
    if (target === from) return;
    if (target.guestId === party.hostId && party.kind === "private") return sentence("hostCannotBeKicked");
    kick(party, env, target.guestId, "kicked", sentence("kickedByLeader"));
    party.removed = [...party.removed, { guestId: target.guestId, name: target.name }].slice(-MAX_UNDOABLE_KICKS);
  },
  unkick(party, from, { guestId }) {
    if (from !== party.leader) return sentence("leaderOnly");
    if (!party.removed.some((guest) => guest.guestId === guestId)) return;
    party.removed = party.removed.filter((guest) => guest.guestId !== guestId);
    party.kicked = party.kicked.filter((kickedId) => kickedId !== guestId);
    party.isChanged = true;
  },
  vote: (party, from, { guestId }, env) => castVote(party, env, from, guestId),
  chat: (party, from, { text }, env) => say(party, env, from, text),
  report: (party, from, { guestId, reason = "" }, env) => report(party, env, from, guestId, reason),
  ping(party, from, { x, z }) {
    broadcast(party, { type: "ping", payload: { seat: seatOf(party, from), guestId: from.guestId, x, z } });
  },
  call(party, from, { call }) {
    broadcast(party, { type: "call", payload: { seat: seatOf(party, from), guestId: from.guestId, call } });
  },
  pickRelic: (party, from, { relic }) => chooseInDraft(party, from, { kind: "pick", seat: seatOf(party, from), relic }),
  voteBoss: (party, from, { boss }) => chooseInDraft(party, from, { kind: "vote", seat: seatOf(party, from), boss }),
};

/** Takes one message from a connected member. A numbered one gets a receipt, and does nothing a second time. */
export function receive(party: Party, env: PartyEnv, from: Member, type: string, payload: unknown): void {
  const serial = (payload as { serial?: unknown } | null)?.serial;
  if (typeof serial === "number") {
    const { visitor } = from;
    const { tab } = from.session?.ticket ?? from.ticket;
    send(party, from, { type: "receipt", payload: { serial } });
    if (visitor.receipt?.tab === tab && serial <= visitor.receipt.serial) return;
    visitor.receipt = { tab, serial };
  }
  const refusal = handle(party, env, from, type, payload);
  if (refusal) send(party, from, notice("refused", refusal));
  else noteActivity(party);
}

function handle(party: Party, env: PartyEnv, from: Member, type: string, payload: unknown): Sentence | undefined {
  if (!(CHAT_TYPES.includes(type) ? from.visitor.chatRate : from.visitor.commandRate).take(party.tick)) {
    party.effects.push({ kind: "refused", cause: "chatRate" });
    return sentence("sendingTooQuickly");
  }
  const parsed = Object.hasOwn(HANDLERS, type)
    ? clientMessageSchemas[type as MessageType].safeParse(payload)
    : undefined;
  if (!parsed?.success) {
    party.effects.push({ kind: "refused", cause: "badRequest" });
    return parsed ? sentence("badMessage", { type }) : sentence("noSuchMessage");
  }
  if (from.ticket.spectate) return sentence("spectatorsOnlyWatch");
  if (seatOf(party, from) === NO_SEAT && !SEATLESS_TYPES.includes(type)) return sentence("waitingForSeat");
  return (HANDLERS[type as MessageType] as Handler<MessageType>)(party, from, parsed.data, env);
}
