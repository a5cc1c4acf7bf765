import { type ClientMessages, NO_SEAT, normaliseChat, normaliseName } from "@matchblade/protocol";
import { clientMessageSchemas } from "@matchblade/protocol/validation";
import type { Member } from "./party.ts";
import type { RaidRoom } from "./raid-room.ts";

type MessageType = keyof ClientMessages;
/** Returns why the message was refused, if the player should be told. */
type Handler<Type extends MessageType> = (
  room: RaidRoom,
  from: Member,
  payload: ClientMessages[Type],
) => string | undefined;

const TALK: readonly string[] = ["chat", "ping", "call"] satisfies MessageType[];
const LEADER_ONLY = "Only the raid's leader can do that.";

function speaker(room: RaidRoom, member: Member): { seat: number; guestId: string } {
  return { seat: room.party.seatOf(member), guestId: member.guestId };
}

const HANDLERS: { [Type in MessageType]: Handler<Type> } = {
  ready(room, from, { ready }) {
    if (room.stages.fight) return;
    if (ready && room.services.capacity.draining) return "The server is shutting down, so no new fight can begin.";
    from.ready = ready;
    room.changed();
  },
  weapon(room, from, { weapon }) {
    from.weapon = weapon;
    room.changed();
  },
  rename(room, from, { name }) {
    from.name = normaliseName(name) || from.name;
    room.changed();
  },
  choose(room, from, choices) {
    if (from !== room.party.leader) return LEADER_ONLY;
    if (room.stages.fight) return;
    if (choices.bossId !== undefined && !Object.hasOwn(room.services.settings.rules.bosses, choices.bossId)) {
      return "This server has no such boss.";
    }
    room.stages.choose(choices);
    room.changed();
  },
  kick(room, from, { seat }) {
    if (from !== room.party.leader) return LEADER_ONLY;
    const target = room.party.players[seat];
    if (target && target !== from) room.kick(target.guestId, "kicked");
  },
  chat(room, from, payload) {
    const text = normaliseChat(payload.text);
    if (text) room.tell("chat", { ...speaker(room, from), name: from.name, text });
  },
  ping(room, from, { x, z }) {
    room.tell("ping", { ...speaker(room, from), x, z });
  },
  call(room, from, { call }) {
    if (call === "hold" && room.state.stage === "fighting") room.stages.fight?.command({ kind: "hold" });
    room.tell("call", { ...speaker(room, from), call });
  },
  stage(room, from, { scene }) {
    if (room.state.kind !== "tutorial") return "Only a tutorial can set a scene.";
    room.stages.fight?.command({ kind: "stage", seat: room.party.seatOf(from), scene });
  },
};

/** Checks and carries out one message. Returns why it was refused, in words for its sender. */
export function handleMessage(room: RaidRoom, from: Member, type: string, payload: unknown): string | undefined {
  const { metrics } = room.services;
  if (!(TALK.includes(type) ? from.talk : from.orders).take(room.ageTicks)) {
    metrics.refused("chatRate");
    return "You are sending too quickly. Wait a moment.";
  }
  const parsed = Object.hasOwn(HANDLERS, type)
    ? clientMessageSchemas[type as MessageType].safeParse(payload)
    : undefined;
  if (!parsed?.success) {
    metrics.refused("badRequest");
    return parsed ? `The ${type} message is not in the right form.` : "The server knows no such message.";
  }
  if (room.party.seatOf(from) === NO_SEAT) return "Spectators can only watch.";
  return (HANDLERS[type as MessageType] as Handler<MessageType>)(room, from, parsed.data);
}
