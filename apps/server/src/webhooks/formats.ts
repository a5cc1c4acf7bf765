/** A post's request, as signed JSON or in the form that Discord or Slack takes. */
import { createHmac } from "node:crypto";
import type { Post } from "../persistence/results/webhook-posts.ts";
import type { ServerSettings } from "../settings/index.ts";
import type { News } from "./news.ts";

export type Webhook = ServerSettings["webhooks"][number];

export interface PostRequest {
  body: string;
  headers: Record<string, string>;
}

const JSON_VERSION = 1;
/** The longest `content` of a Discord message, and the longest text of a Slack block. */
const DISCORD_LENGTH = 2000;
const SLACK_LENGTH = 3000;
const DISCORD_SUPPRESS_EMBEDS = 1 << 2;

function formatOf({ url, format }: Webhook): Exclude<Webhook["format"], "auto"> {
  if (format !== "auto") return format;
  const { hostname, pathname } = new URL(url);
  if (/(^|\.)discord(app)?\.com$/.test(hostname)) return pathname.endsWith("/slack") ? "slack" : "discord";
  return /^hooks\.slack(-gov)?\.com$/.test(hostname) ? "slack" : "json";
}

function cut(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).toWellFormed()}…`;
}

function oneLine(name: string): string {
  return name.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, " ");
}

/** A backslash makes any punctuation plain, and so stops markup, links and emoji. */
function discordBody(news: News, link: string | undefined): object {
  const text = news.text((name) => oneLine(name).replace(/[!-/:-@[-`{-~]/g, "\\$&"));
  const ending = link ? `\n<${link}>` : "";
  return {
    content: cut(text, DISCORD_LENGTH - ending.length) + ending,
    allowed_mentions: { parse: [] },
    flags: DISCORD_SUPPRESS_EMBEDS,
  };
}

/** Slack has no escape for its markup, so the words go in a plain block. `text` is for notifications. */
function slackBody(news: News, link: string | undefined): object {
  const escaped = (text: string): string =>
    text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  const text = cut(escaped(news.text(oneLine)), SLACK_LENGTH);
  const blocks: object[] = [{ type: "section", text: { type: "plain_text", text, emoji: false } }];
  if (link) blocks.push({ type: "section", text: { type: "mrkdwn", text: `<${escaped(link)}>`, verbatim: true } });
  return { text, blocks, mrkdwn: false, unfurl_links: false, unfurl_media: false };
}

export function requestFor(webhook: Webhook, post: Post, news: News, server: ServerSettings): PostRequest {
  const link = server.publicUrl ? new URL(news.path, server.publicUrl.replace(/\/*$/, "/")).href : undefined;
  const headers = { "content-type": "application/json" };
  const format = formatOf(webhook);
  if (format !== "json")
    return { headers, body: JSON.stringify((format === "slack" ? slackBody : discordBody)(news, link)) };

  const id = `${post.type}:${post.subject}`;
  const text = news.text(oneLine);
  const body = JSON.stringify({
    version: JSON_VERSION,
    id,
    type: post.type,
    server: server.name,
    text,
    link,
    data: news.data,
  });
  const timestamp = String(Math.floor(Date.now() / 1000));
  const signature = createHmac("sha256", webhook.secret || webhook.url)
    .update(`${id}.${timestamp}.${body}`)
    .digest("base64");
  return {
    body,
    headers: { ...headers, "webhook-id": id, "webhook-timestamp": timestamp, "webhook-signature": `v1,${signature}` },
  };
}
