import { appearanceOf, RaidError, type Sentence, sentence } from "@matchblade/protocol";
import {
  COLOURS,
  type Colour,
  DAILY_BOARD_LENGTH,
  type Daily,
  type HostEvent,
  LEAGUES,
  type Leaderboard,
  SEASON_LABEL,
} from "@matchblade/protocol/records";
import { REPLAY_EXTENSION } from "@matchblade/protocol/replay";
import { DAY_MS, DIFFICULTIES, MAX_FIGHTERS, MODES } from "@matchblade/sim";
import { json, type Request, type RequestHandler, type Response, Router } from "express";
import { z } from "zod";
import { bearerToken } from "../identity/guests.ts";
import { hostRules } from "../party/choices.ts";
import { offeredFights } from "../party/journey.ts";
import type { Log } from "../persistence/database/health.ts";
import { causeOf } from "../persistence/database/storage-error.ts";
import { Downloads } from "../persistence/replays/downloads.ts";
import { chooseBoard, describeScheduled, scheduledSeason } from "../persistence/results/board-choice.ts";
import { eventBoard } from "../persistence/results/board-keys.ts";
import type { EventRaid, Schedule } from "../persistence/results/schedule.ts";
import type { Store } from "../persistence/store/store.ts";
import type { ResultOf } from "../persistence/store/worker-link.ts";
import type { Settings } from "../room/services.ts";

export interface RecordRoutesOptions {
  store: Store;
  schedule: Schedule;
  /** The id of the guest whose valid token this is. Rejects with a `RaidError` for any other token. */
  guestOf(token: string): Promise<string>;
  log: Log;
  /** The settings are read at each request, because a reload can start a new season. */
  settings: Settings;
}

const RESULT_ID = /^[0-9a-f]{16}$/;
const SEASON_PROBLEM = "must be an id from a leaderboard's seasons";
const MAX_BODY_BYTES = 256;
const WARNING_EVERY_MS = 10_000;
/** An event has a card from this long before its start until this long after its end. */
const CARD_MARGIN_MS = 7 * DAY_MS;
const MAX_CARDS = 8;

const boardQuery = z
  .object({
    mode: z.enum(MODES, `must be one of ${MODES.join(", ")}`).default("raid"),
    boss: z.string("must name a boss").max(64).optional(),
    event: z.string("must name an event").max(64).optional(),
    date: z.iso.date("must be a day, written as YYYY-MM-DD").optional(),
    difficulty: z.enum(DIFFICULTIES, `must be one of ${DIFFICULTIES.join(", ")}`).default("normal"),
    party: z.coerce.number(`must be from 1 to ${MAX_FIGHTERS}`).int().min(1).max(MAX_FIGHTERS).optional(),
    league: z.enum(LEAGUES, `must be one of ${LEAGUES.join(", ")}`).optional(),
    season: z.string(SEASON_PROBLEM).regex(SEASON_LABEL, SEASON_PROBLEM).optional(),
  })
  .refine(({ mode, boss, event }) => mode !== "raid" || (boss ?? event) !== undefined, {
    path: ["boss"],
    error: "must name a boss",
  });

const historyQuery = z.object({ before: z.coerce.number("must be a time in milliseconds").int().min(0).optional() });

const COLOUR_IDS = Object.keys(COLOURS) as Colour[];
const colourBody = z.object({ colour: z.enum(COLOUR_IDS).nullable() });

function refuse(response: Response, status: number, { text, ...code }: Sentence): void {
  response.status(status).json({ error: text, ...code });
}

/** Parses a query, or answers 400. An empty parameter counts as missing. */
function readQuery<Query>(schema: z.ZodType<Query>, request: Request, response: Response): Query | undefined {
  const parsed = schema.safeParse(
    Object.fromEntries(Object.entries(request.query).filter(([, value]) => value !== "")),
  );
  const issue = parsed.error?.issues[0];
  if (issue) refuse(response, 400, sentence("badQuery", { parameter: String(issue.path[0]), problem: issue.message }));
  return parsed.data;
}

/** The routes that `@matchblade/protocol/records` describes. */
export function recordRoutes({ store, schedule, guestOf, log, settings }: RecordRoutesOptions): Router {
  let warnedAtMs = 0;
  const route =
    (answer: (request: Request, response: Response) => Promise<void>): RequestHandler =>
    async (request, response) => {
      try {
        await answer(request, response.set("Cache-Control", "no-store"));
      } catch (error) {
        if (error instanceof RaidError) throw error;
        if (Date.now() - warnedAtMs > WARNING_EVERY_MS) {
          warnedAtMs = Date.now();
          log.warn({ cause: causeOf(error) }, "Records could not be read.");
        }
        refuse(response.set("Retry-After", "5"), 503, sentence("recordsUnavailable"));
      }
    };

  async function dailyBoard({ date, party, league, season }: z.output<typeof boardQuery>): Promise<Leaderboard> {
    const today = await schedule.settled();
    const currentSeason = (date ?? today.daily) === today.daily ? scheduledSeason(today) : undefined;
    const query = { date: date ?? today.daily, party, league, season, currentSeason };
    return { ...(await store.ask("dailyLeaderboard", query)), today: today.daily };
  }

  /** Once an event is over, its board opens at the latest season with a win, whatever the rules have since become. */
  function eventLeaderboard(id: string, season?: string): Promise<Leaderboard> {
    const raid = schedule.events().find(({ event, endMs }) => event.id === id && Date.now() < endMs);
    return store.ask("leaderboard", { ...eventBoard(id), season, currentSeason: raid && scheduledSeason(raid) });
  }

  async function sendLeaderboard(request: Request, response: Response): Promise<void> {
    const query = readQuery(boardQuery, request, response);
    if (!query) return;
    if (query.event) return void response.json(await eventLeaderboard(query.event, query.season));
    if (query.mode === "daily") return void response.json(await dailyBoard(query));
    // A hidden boss keeps its own boards, but comes up in no gauntlet.
    const rules = query.mode === "raid" ? settings.rules : hostRules(settings);
    const board = chooseBoard(query, rules, settings.server.seed);
    response.json(await store.ask("leaderboard", { ...board, season: query.season }));
  }

  /** Describes the daily raid even while the database is down, since it can still be played. */
  async function sendDaily(request: Request, response: Response): Promise<void> {
    if (!settings.server.modes.daily) return refuse(response, 404, sentence("noDailyRaid"));
    const today = await schedule.settled();
    const guestId = await guestOf(bearerToken(request)).catch(() => undefined);
    const standings = store.ask("dailyStandings", today.daily, scheduledSeason(today), guestId);
    const found = await standings.catch(() => ({ raids: null }));
    response.json({ date: today.daily, ...describeScheduled(today, Date.now()), ...found } satisfies Daily);
  }

  async function cardOf(raid: EventRaid): Promise<HostEvent> {
    const { event, gauntlet = false, startMs, endMs } = raid;
    const board = await eventLeaderboard(event.id).catch(() => undefined);
    // A host may use an id again, and the board then begins with the wins of the time before.
    const raids = board?.raids.filter((win) => win.event?.date === event.date).slice(0, DAILY_BOARD_LENGTH) ?? null;
    const appearance = appearanceOf(raid.rules.bosses[raid.bossId]);
    return { ...event, ...describeScheduled(raid, Date.now()), gauntlet, appearance, startMs, endMs, raids };
  }

  /** Those under way come first, and then the nearest in time. */
  async function sendEvents(_request: Request, response: Response): Promise<void> {
    const nowMs = Date.now();
    const distanceOf = ({ startMs, endMs }: EventRaid): number => Math.max(0, startMs - nowMs, nowMs - endMs);
    const near = schedule.events().filter((raid) => distanceOf(raid) <= CARD_MARGIN_MS);
    const shown = near.sort((one, other) => distanceOf(one) - distanceOf(other)).slice(0, MAX_CARDS);
    response.json({ events: await Promise.all(shown.map(cardOf)) });
  }

  async function sendBoardNames(_request: Request, response: Response): Promise<void> {
    response.json(await store.ask("boardNames", Object.keys(settings.rules.bosses)));
  }

  const guestRoute = (
    answer: (guestId: string, response: Response, request: Request) => Promise<void>,
  ): RequestHandler =>
    route(async (request, response) => answer(await guestOf(bearerToken(request)), response, request));

  async function sendAwards(guestId: string, response: Response): Promise<void> {
    response.json(await store.ask("awardsOf", guestId, (await schedule.settled()).daily));
  }

  async function sendJourney(guestId: string, response: Response): Promise<void> {
    const offered = offeredFights(settings).map(({ id, opens }) => ({ id, opens }));
    response.json(await store.ask("journeyProgress", guestId, offered));
  }

  async function wearColour(guestId: string, response: Response, request: Request): Promise<void> {
    const body = colourBody.safeParse(request.body).data;
    if (!body) return refuse(response, 400, sentence("noSuchColour", { colours: COLOUR_IDS.join(", ") }));
    const awards = await store.ask("wearColour", guestId, body.colour, (await schedule.settled()).daily);
    if (awards) response.json(awards);
    else refuse(response, 403, sentence("colourNotEarned"));
  }

  async function sendGuestRecord(guestId: string, response: Response, request: Request): Promise<void> {
    const query = readQuery(historyQuery, request, response);
    if (query) response.json(await store.ask("guestRecord", guestId, query.before ?? Number.MAX_SAFE_INTEGER));
  }

  async function sendSummary(request: Request, response: Response): Promise<void> {
    const id = String(request.params.id);
    const summary = RESULT_ID.test(id) ? await store.ask("raidSummary", id) : undefined;
    if (summary) response.json(summary);
    else refuse(response, 404, sentence("noSuchRecord"));
  }

  const downloads = new Downloads();
  const loading = new Map<string, Promise<ResultOf<"replayFile">>>();

  /** Reads a replay's file. Concurrent requests for the same replay share one read. */
  function load(id: string): Promise<ResultOf<"replayFile">> {
    const file = loading.get(id) ?? store.ask("replayFile", id).finally(() => loading.delete(id));
    loading.set(id, file);
    return file;
  }

  async function sendReplay(request: Request, response: Response): Promise<void> {
    const id = String(request.params.id);
    const file = RESULT_ID.test(id) ? await load(id) : "unknown";
    if (file === "unknown") refuse(response, 404, sentence("noSuchRecord"));
    else if (file === "expired") refuse(response, 410, sentence("replayExpired"));
    else if (file === "unfinished") refuse(response.set("Retry-After", "1"), 202, sentence("raidNotEnded"));
    else {
      const begin = (): void =>
        void response.attachment(`matchblade-${id}${REPLAY_EXTENSION}`).type("application/octet-stream");
      if (!downloads.send(file, response, begin)) throw new Error("too many long replays are being downloaded");
    }
  }

  return Router()
    .get("/api/leaderboard", route(sendLeaderboard))
    .get("/api/daily", route(sendDaily))
    .get("/api/events", route(sendEvents))
    .get("/api/boards", route(sendBoardNames))
    .get("/api/me", guestRoute(sendGuestRecord))
    .get("/api/me/awards", guestRoute(sendAwards))
    .get("/api/me/journey", guestRoute(sendJourney))
    .post("/api/me/colour", json({ limit: MAX_BODY_BYTES, inflate: false }), guestRoute(wearColour))
    .get("/api/raids/:id", route(sendSummary))
    .get("/api/replays/:id", route(sendReplay));
}
