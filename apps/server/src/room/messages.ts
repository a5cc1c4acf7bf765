import {
  type ClientMessages,
  NO_SEAT,
  normaliseChat,
  normaliseName,
  type Sentence,
  sentence,
} from "@matchblade/protocol";
import { clientMessageSchemas } from "@matchblade/protocol/validation";
import { type DraftCommand, isDrafting } from "@matchblade/sim";
import type { ChatHistory } from "./chat-history.ts";
import type { RoomContext } from "./context.ts";
import { hostRules } from "./host-rules.ts";
import type { LeaderVote } from "./leader-vote.ts";
import { logMember } from "./member-events.ts";
import { modeRefusal, modesOn } from "./modes.ts";
import type { Member } from "./party.ts";
import type { Stages } from "./stages.ts";

export interface MessagedRoom extends RoomContext {
  readonly stages: Stages;
  readonly chatHistory: ChatHistory;
  readonly vote: LeaderVote;
}

type MessageType = keyof ClientMessages;
/** Returns why the message was refused, if the player should be told. */
type Handler<Type extends MessageType> = (
  room: MessagedRoom,
  from: Member,
  payload: ClientMessages[Type],
) => Sentence | undefined;

const CHAT_TYPES: readonly string[] = ["chat", "ping", "call"] satisfies MessageType[];

function speaker(room: MessagedRoom, member: Member): { seat: number; guestId: string } {
  return { seat: room.party.seatOf(member), guestId: member.guestId };
}

/** One that comes just after its draft has ended is no mistake of the player's. */
function chooseInDraft(
  { stages: { running } }: MessagedRoom,
  from: Member,
  command: DraftCommand,
): Sentence | undefined {
  if (!running || !isDrafting(running.raid)) return undefined;
  const { bossOffers, fighters } = running.raid;
  const isOffered =
    command.kind === "vote"
      ? bossOffers.includes(command.boss)
      : fighters[command.seat]?.relicOffers.includes(command.relic);
  if (!isOffered) return sentence("notOnOffer");
  running.choose(command);
  from.resetIdleTime();
  return undefined;
}

const HANDLERS: { [Type in MessageType]: Handler<Type> } = {
  ready(room, from, { ready, revision = room.state.revision }) {
    if (room.stages.running) return;
    if (ready && room.services.capacity.draining) return sentence("readyWhileDraining");
    if (ready && revision !== room.state.revision && from !== room.party.leader) return sentence("choicesChanged");
    from.ready = ready;
    room.changed();
  },
  weapon(room, from, { weapon }) {
    from.weapon = weapon;
    room.changed();
  },
  role(room, from, { role }) {
    from.role = role === "any" ? undefined : role;
    room.changed();
  },
  rename(room, from, { name }) {
    const wanted = normaliseName(name) || from.name;
    const refusal = room.services.moderation.renameRefusal(from.guestId, wanted);
    if (refusal) return refusal;
    if (wanted === from.name) return;
    from.name = wanted;
    logMember("renamed", room, from);
    if (!from.ticket.loadTest) room.services.storeName(from.guestId, wanted);
    room.changed();
  },
  choose(room, from, choices) {
    if (from !== room.party.leader) return sentence("leaderOnly");
    if (room.stages.running) return;
    const rules = hostRules(room.services.settings, room.state.kind === "tutorial");
    if (choices.bossId !== undefined && !Object.hasOwn(rules.bosses, choices.bossId)) {
      return sentence("noSuchBoss");
    }
    const modes = modesOn(room.services.settings, room.state.kind);
    const refusal = modeRefusal(choices, room.state.mode, modes, rules);
    if (refusal) return refusal;
    room.stages.choose(choices);
    room.changed();
  },
  kick(room, from, { guestId, seat = NO_SEAT }) {
    const { party } = room;
    if (from !== party.leader) return sentence("leaderOnly");
    if (room.vote.isAgainst(from)) return sentence("noKickDuringVote");
    const target = guestId === undefined ? party.players[seat] : party.memberOf(guestId);
    if (!target) return guestId === undefined ? undefined : sentence("nobodyToReport");
    if (target === from) return;
    if (target.guestId === party.hostId && room.state.kind === "private") return sentence("hostCannotBeKicked");
    room.kick(target.guestId, "kicked", sentence("kickedByLeader"));
    party.allowUndo(target);
  },
  unkick(room, from, { guestId }) {
    if (from !== room.party.leader) return sentence("leaderOnly");
    room.party.undoKick(guestId);
    room.changed();
  },
  vote(room, from, { guestId }) {
    return room.vote.cast(from, guestId);
  },
  chat(room, from, payload) {
    const text = normaliseChat(payload.text);
    const { moderation } = room.services;
    const refusal = moderation.chatRefusal(from.guestId);
    if (refusal || !text) return refusal;
    room.chatHistory.add(from, text);
    room.tell("chat", { ...speaker(room, from), name: from.name, text: moderation.mask(text) });
  },
  report(room, from, { guestId, reason = "" }) {
    void room.chatHistory
      .report(from, guestId, reason)
      .then((notice) => from.connection?.client.send("notice", notice));
  },
  ping(room, from, { x, z }) {
    room.tell("ping", { ...speaker(room, from), x, z });
  },
  call(room, from, { call }) {
    if (call === "hold" && room.state.stage === "fighting") room.stages.running?.command({ kind: "hold" });
    room.tell("call", { ...speaker(room, from), call });
  },
  pickRelic: (room, from, { relic }) =>
    chooseInDraft(room, from, { kind: "pick", seat: room.party.seatOf(from), relic }),
  voteBoss: (room, from, { boss }) => chooseInDraft(room, from, { kind: "vote", seat: room.party.seatOf(from), boss }),
  stage(room, from, { scene }) {
    if (room.state.kind !== "tutorial") return sentence("tutorialOnly");
    room.stages.running?.command({ kind: "stage", seat: room.party.seatOf(from), scene });
  },
};

/** Checks and carries out one message. Returns why it was refused, in words for its sender. */
export function handleMessage(room: MessagedRoom, from: Member, type: string, payload: unknown): Sentence | undefined {
  const { metrics } = room.services;
  if (!(CHAT_TYPES.includes(type) ? from.visitor.chatRate : from.visitor.commandRate).take(room.ageTicks)) {
    metrics.refused("chatRate");
    return sentence("sendingTooQuickly");
  }
  const parsed = Object.hasOwn(HANDLERS, type)
    ? clientMessageSchemas[type as MessageType].safeParse(payload)
    : undefined;
  if (!parsed?.success) {
    metrics.refused("badRequest");
    return parsed ? sentence("badMessage", { type }) : sentence("noSuchMessage");
  }
  if (room.party.seatOf(from) === NO_SEAT) return sentence("spectatorsOnlyWatch");
  return (HANDLERS[type as MessageType] as Handler<MessageType>)(room, from, parsed.data);
}
