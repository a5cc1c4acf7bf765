import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { appearanceOf, PROTOCOL_VERSION, type ServerInfo } from "@matchblade/protocol";
import { type BossRules, overlay, type Rules } from "@matchblade/sim";
import { Router } from "express";
import manifest from "../../../../package.json" with { type: "json" };
import type { Cluster } from "../cluster/index.ts";
import { cachedRaidsToList, openRaidsOf } from "../matchmaking/listings.ts";
import { hostRules } from "../party/choices.ts";
import { offeredFights } from "../party/journey.ts";
import { isUnderWay, type Schedule } from "../persistence/results/schedule.ts";
import type { ServerServices } from "../room/raid-room.ts";
import { sendCompressedJson } from "./compressed-json.ts";
import { ownTranslations } from "./language-routes.ts";
import { inviteUrlFor } from "./site-url.ts";

export function healthRoutes(whyNotReady: () => string | undefined): Router {
  return Router()
    .get("/healthz", (_request, response) => void response.type("text").send("ok\n"))
    .get("/readyz", (_request, response) => {
      const reason = whyNotReady();
      if (reason) response.status(503).type("text").send(`${reason}\n`);
      else response.type("text").send("ready\n");
    });
}

/** A pack whose bosses are all hidden is left out with them, except while an event has one. */
function shownPacks({ packs = [] }: ServerServices["settings"], rules: Rules, schedule: Schedule): ServerInfo["packs"] {
  const inEvents = schedule.events().flatMap((raid) => (isUnderWay(raid, Date.now()) ? raid.bossId : []));
  return packs.flatMap(({ credits, ids }) => {
    const bosses = ids.bosses.filter((id) => Object.hasOwn(rules.bosses, id) || inEvents.includes(id));
    return bosses.length > 0 || ids.bosses.length === 0 ? { ...credits, bosses } : [];
  });
}

/** Keeps only what a client needs to check its version and to say what would let it in. */
function lockedInfo(info: ServerInfo, lockedBy: ServerInfo["lockedBy"]): ServerInfo {
  const { name, version, protocols, protocolVersion, passwordRequired, membersOnly, draining, chat, keeps } = info;
  const withheld = {
    motd: "",
    bosses: [],
    modes: { gauntlet: false, pacts: false, daily: false },
    pacts: [],
    packs: [],
    journey: [],
  };
  return {
    name,
    version,
    protocols,
    protocolVersion,
    passwordRequired,
    membersOnly,
    draining,
    chat,
    keeps,
    ...withheld,
    locked: true,
    lockedBy,
  };
}

export function apiRoutes(
  { settings, capacity, moderation, callers, schedule }: ServerServices,
  cluster: Cluster,
): Router {
  const listed = cachedRaidsToList();
  return Router()
    .get("/api/info", async (request, response) => {
      const { name, motd } = settings.server;
      const { lockedBy } = response.locals;
      const rules = hostRules(settings);
      const info: ServerInfo = {
        name,
        motd,
        announcement: moderation.announcement?.text,
        chat: settings.server.moderation.chat,
        keeps: { replayDays: settings.server.replays.keepDays, reportDays: settings.server.moderation.reportDays },
        version: manifest.version,
        protocols: { oldest: PROTOCOL_VERSION, newest: PROTOCOL_VERSION },
        protocolVersion: PROTOCOL_VERSION,
        inviteUrl: inviteUrlFor(request, { settings, callers }),
        passwordRequired: cluster.passwords().length > 0,
        membersOnly: cluster.isMembersOnly() || undefined,
        draining: capacity.draining,
        bosses: Object.entries(rules.bosses).map(([id, boss]) => ({
          id,
          name: boss.name,
          blurb: boss.blurb,
          practice: Boolean(boss.practice),
          appearance: appearanceOf(boss),
        })),
        packs: shownPacks(settings, rules, schedule),
        modes: settings.server.modes,
        translations: ownTranslations(settings, request.query.language),
        pacts: Object.entries(rules.pacts).map(([id, { name, blurb, heat }]) => ({ id, name, blurb, heat })),
        journey: offeredFights(settings).map(({ id, name, blurb, idea, par, feat, opens, boss, bossChanges }) => ({
          ...{ id, name, blurb, idea, par, feat, opens },
          appearance: appearanceOf(overlay(settings.rules.bosses[boss], bossChanges) as BossRules),
        })),
      };
      const body = JSON.stringify(lockedBy ? lockedInfo(info, lockedBy) : info);
      await sendCompressedJson(response.set("Cache-Control", "no-store"), body, () => promisify(gzip)(body));
    })
    .get("/api/raids", async (_request, response) => {
      response.set("Cache-Control", "no-store").json({ raids: openRaidsOf(await listed()) });
    });
}
