import type { ClientMessages } from "../messages.ts";

type MessageType = keyof ClientMessages;
export type UnconfirmedMessage = {
  [Type in MessageType]: { type: Type; payload: ClientMessages[Type] & { serial: number } };
}[MessageType];

/** The messages that are sent again after a drop. A `ready` or a `ping` would be out of date by then. */
const LASTING: readonly MessageType[] = ["chat", "report", "rename", "role"];
const MAX_MESSAGES = 20;

/** The messages that the server has not confirmed. A socket can be dead for seconds before anyone knows. */
export class Outbox {
  messages: readonly UnconfirmedMessage[] = [];
  private serial = 0;

  /** Returns the payload to send. */
  add<Type extends MessageType>(type: Type, payload: ClientMessages[Type]): ClientMessages[Type] {
    if (!LASTING.includes(type)) return payload;
    const numbered = { ...payload, serial: ++this.serial };
    const isChoice = type !== "chat" && type !== "report";
    const kept = this.messages.filter((earlier) => !isChoice || earlier.type !== type);
    this.messages = [...kept, { type, payload: numbered } as UnconfirmedMessage].slice(-MAX_MESSAGES);
    return numbered;
  }

  confirm(serial: number): void {
    this.messages = this.messages.filter(({ payload }) => payload.serial > serial);
  }
}
