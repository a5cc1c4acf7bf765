/** Validates admin requests, and refuses invalid ones in plain words. */

import { MAX_CHAT_LENGTH, normaliseChat, normaliseName, type Sentence } from "@matchblade/protocol";
import pTimeout from "p-timeout";
import { z } from "zod";
import type { Fleet } from "../operations/fleet.ts";
import { type Outcome, operatorSentence } from "../operations/sentences.ts";
import { ERASED_NAME } from "../persistence/results/results.ts";
import type { RaidServer } from "../server.ts";
import { moderationSentence } from "./sentences.ts";

const HOUR_MS = 3_600_000;
/** How long a ban or an announcement waits for the database before it goes ahead anyway. */
const DATABASE_WAIT_MS = 3000;

/** Throw this to answer an admin request with a status and a sentence. */
export class Refusal extends Error {
  readonly status: number;
  readonly said: Sentence;

  constructor(status: number, said: Sentence) {
    super(said.text);
    this.status = status;
    this.said = said;
  }
}

interface ActionContext {
  server: RaidServer;
  fleet: Fleet;
  /** The name of whoever asks. */
  operator: string;
  /** The game's address, for links. */
  siteUrl: string;
}

export interface ActionOutcome extends Outcome {
  /** Who or what was acted on, for the log. */
  target?: string;
  /** Each node's own answer, when there are several. */
  nodes?: (Outcome & { name: string })[];
  /** A new moderator's token. It is never logged. */
  token?: string;
  /** A new invitation's. Its code and link are never logged. */
  id?: string;
  code?: string;
  link?: string;
}

export type Action = (body: unknown, context: ActionContext) => Promise<ActionOutcome>;

/** The fields that actions share. A field's description is the error message for an invalid value. */
export const fields = {
  id: (what: string): z.ZodString =>
    z
      .string()
      .regex(/^[\w-]{1,128}$/)
      .describe(`must be ${what}`),
  name: z.string().max(400).default("").transform(normaliseName).describe("must be a name"),
  line: z
    .string()
    .max(MAX_CHAT_LENGTH * 4)
    .default("")
    .transform(normaliseChat)
    .describe(`must be a line of up to ${MAX_CHAT_LENGTH} characters`),
  hours: z.number().positive().max(1_000_000).optional().describe("must be a number above 0 and up to 1000000"),
  board: z
    .string()
    .regex(/^[\w:-]{1,64}\/\w+\/\d\/\w+\/\w+$/)
    .describe("must be a board's id, such as gardener/normal/4/standard/classic"),
};

export const guestId = fields.id("a guest's id");

export function badValue(problem: string): Refusal {
  return new Refusal(400, operatorSentence("badActionValue", { problem }));
}

/** Parses a body or a query. Throws a `Refusal` that names the first invalid field. */
export function read<Shape extends z.ZodRawShape>(shape: Shape, given: unknown): z.output<z.ZodObject<Shape>> {
  const parsed = z.strictObject(shape).safeParse(given ?? {});
  if (parsed.success) return parsed.data as z.output<z.ZodObject<Shape>>;
  const { issues } = parsed.error;
  // A mistyped key also causes a missing field. Naming the key helps more.
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  if (issue.code === "unrecognized_keys") {
    const known = Object.keys(shape).join(", ") || "nothing";
    throw badValue(`There is no field "${issue.keys[0].slice(0, 40)}". This takes ${known}.`);
  }
  const [field] = issue.path;
  if (typeof field !== "string") throw badValue("Send a JSON object.");
  const schema = shape[field] as z.ZodType;
  const { description } =
    schema.description || !(schema instanceof z.ZodOptional) ? schema : (schema.unwrap() as z.ZodType);
  throw badValue(`"${field}" ${description}.`);
}

export function action<Shape extends z.ZodRawShape>(
  shape: Shape,
  act: (body: z.output<z.ZodObject<Shape>>, context: ActionContext) => Promise<ActionOutcome>,
): Action {
  return async (body, context) => act(read(shape, body), context);
}

export function hoursFromNow(hours: number | undefined): number | undefined {
  return hours && Math.round(Date.now() + hours * HOUR_MS);
}

/** Returns a guest's name, or refuses an unknown id. Spectators and load bots appear only in events and rooms. */
export async function nameOfGuest(server: RaidServer, guestId: string): Promise<string> {
  const known =
    (await server.store.ask("findGuest", guestId)) ??
    (await server.events.of(guestId)).at(0) ??
    (await server.raids.list()).flatMap(({ people }) => people).find((person) => person.guestId === guestId);
  if (!known) throw new Refusal(404, moderationSentence("noSuchGuest", { guestId }));
  return server.services.moderation.sanctionOf(guestId, "name")?.text ?? (known.name || guestId);
}

/** Returns the guest that a sanction on this id applies to. For a deleted guest, that is their successor. */
export async function targetOf(server: RaidServer, givenId: string): Promise<{ guestId: string; name: string }> {
  const { isErased, successorId: guestId = givenId, formerIds } = await server.guests.readStatus(givenId);
  const name = await nameOfGuest(server, guestId).catch((error: unknown) => {
    // Nothing is stored of a deleted guest, nor of a successor who has not played yet.
    if (error instanceof Refusal && (isErased || formerIds.length > 0)) return ERASED_NAME;
    throw error;
  });
  return { guestId, name };
}

/** Returns `undefined` if the database fails or is slow. A `Refusal` is still thrown. */
export function unlessDatabaseFails<Value>(work: Promise<Value>): Promise<Value | undefined> {
  return pTimeout(work, { milliseconds: DATABASE_WAIT_MS, fallback: () => undefined }).catch((error: unknown) => {
    if (error instanceof Refusal) throw error;
    return undefined;
  });
}
