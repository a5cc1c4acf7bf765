import { parseRaidId } from "@matchblade/protocol";
import { clockText, timeOf } from "@matchblade/protocol/records";
import type { Difficulty } from "@matchblade/sim";
import { Router } from "express";
import pTimeout from "p-timeout";
import type { Cluster } from "../cluster/index.ts";
import { cachedRaidsToList } from "../matchmaking/listings.ts";
import { describeScheduled } from "../persistence/results/board-choice.ts";
import type { Store } from "../persistence/store/store.ts";
import type { ServerServices } from "../room/raid-room.ts";
import { escapeHtml, INLINE_SCRIPT, type Preview, previewTags } from "./page-head.ts";

/** A messenger may take a sentence's punctuation into the link, so an id ends at the first sign. */
const LINK_PATH = /^\/(?:(raid|watch|replay)\/([\w-]{1,64})[^/]*|(daily)[^\w/]*)\/?$/i;
/** A person who follows a link waits for its preview too. */
const LOOKUP_DEADLINE_MS = 1000;

const PLAIN_TITLES = { raid: "Join a raid", watch: "Watch a raid", daily: "The daily raid", replay: "A replay" };
type LinkKind = keyof typeof PLAIN_TITLES;

function termsText({ difficulty, heat }: { difficulty: Difficulty; heat?: number }): string {
  return `Difficulty: ${difficulty}.${heat ? ` Heat: ${heat}.` : ""}`;
}

/**
 * Serves the links that players share. A chat app reads the page's preview, and a browser goes straight on to the game's
 * screen. A preview tells only what anyone could list, so a private raid's is that of a code which no raid has.
 */
export function linkRoutes(server: { services: ServerServices; cluster: Cluster; store: Store }): Router {
  const { services, cluster, store } = server;
  const { settings, schedule } = services;
  const listed = cachedRaidsToList();

  async function raidPreview(verb: string, code: string): Promise<Preview | undefined> {
    const raidId = parseRaidId(code);
    const raid = (await listed()).find(({ metadata }) => metadata.raidId === raidId)?.metadata;
    if (!raid) return undefined;
    const foe = raid.mode === "gauntlet" ? "the gauntlet" : (settings.rules.bosses[raid.bossId]?.name ?? raid.bossId);
    return { title: `${verb} ${raid.leaderName} against ${foe}`, description: termsText(raid) };
  }

  const lookUp: Record<LinkKind, (id: string) => Promise<Preview | undefined>> = {
    raid: (code) => raidPreview("Join", code),
    watch: (code) => raidPreview("Watch", code),
    async daily() {
      if (!settings.server.modes.daily) return undefined;
      const today = await schedule.settled();
      const card = describeScheduled(today, Date.now());
      return { title: `Daily raid of ${today.daily}: ${card.bossName}`, description: termsText(card) };
    },
    async replay(id) {
      const raid = await store.ask("raidSummary", id);
      if (!raid?.hasReplay || raid.unpublished) return undefined;
      const outcome = `${raid.ending === "victory" ? "Won in" : "Lost after"} ${clockText(timeOf(raid))}`;
      return {
        title: `Replay: ${raid.mode === "gauntlet" ? "The gauntlet" : raid.bossName}`,
        description: `${outcome} by ${raid.fighters.map(({ name }) => name).join(", ")}. ${termsText(raid)}`,
      };
    },
  };

  return Router().use(async (request, response, next) => {
    const match = LINK_PATH.exec(request.path);
    if (!match || !["GET", "HEAD"].includes(request.method)) return next();
    const kind = (match[1] ?? match[3]).toLowerCase() as LinkKind;
    const id = match[2] ?? "";
    const isClosed = cluster.isMembersOnly() || cluster.passwords().length > 0;
    const found = isClosed
      ? undefined
      : await pTimeout(lookUp[kind](id), { milliseconds: LOOKUP_DEADLINE_MS }).catch(() => undefined);
    const preview = found ?? { title: `${PLAIN_TITLES[kind]} on ${settings.server.name}` };
    // The address is relative, since a proxy may have removed a prefix from the path.
    const screen = `${"../".repeat(request.path.split("/").length - 2) || "./"}#/${id ? `${kind}/${id}` : kind}`;
    response
      .set("Cache-Control", "no-store")
      .type("html")
      .send(`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="color-scheme" content="dark">
<meta name="robots" content="noindex">
<title>${escapeHtml(preview.title)}</title>
${previewTags(request, services, preview)}
<script data-to="${screen}">${INLINE_SCRIPT}</script>
</head>
<body><a href="${screen}">${escapeHtml(preview.title)}</a></body>
</html>
`);
  });
}
