import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@matchblade/testing";
import { expect, test } from "vitest";
import { loadSettings, printableSettings, resolveServerSettings, settingsAsYaml } from "../settings/index.ts";
import { savedSettingsOf } from "../settings/saved.ts";
import { requestFor } from "./formats.ts";
import { failure } from "./send.ts";

/** Builds a request, and sends nothing. */
function bodyFor(url: string, name: string) {
  const server = resolveServerSettings({ publicUrl: "https://example.com/", webhooks: [{ url }] });
  const news = { data: {}, path: "daily", text: (quote) => `${quote(name)} won.` };
  return JSON.parse(
    requestFor(server.webhooks[0], { receiver: "", type: "daily.won", subject: "" }, news, server).body,
  );
}
const DISCORD = "https://discord.com/api/webhooks/1/x";
const SLACK = "https://hooks.slack.com/services/x";

test("for Discord, a name has no markup, link or mention, and nothing unfurls", () => {
  expect(bodyFor(DISCORD, "@here <@1> *a*\n[b](http://c.d)")).toEqual({
    content: `${String.raw`\@here \<\@1\> \*a\* \[b\]\(http\:\/\/c\.d\) won.`}\n<https://example.com/daily>`,
    allowed_mentions: { parse: [] },
    flags: 4,
  });
  expect(bodyFor(DISCORD, "*".repeat(5000)).content).toHaveLength(2000);
});

test("for Slack, a name is in a plain block with its control characters escaped, and nothing unfurls", () => {
  const text = "&lt;!channel&gt; *a* &amp; won.";
  expect(bodyFor(SLACK, "<!channel> *a* &")).toMatchObject({
    ...{ text, mrkdwn: false, unfurl_links: false, unfurl_media: false },
    blocks: [{ text: { type: "plain_text", text, emoji: false } }, { text: { text: "<https://example.com/daily>" } }],
  });
  expect(bodyFor(SLACK, "<".repeat(5000)).blocks[0].text.text).toHaveLength(3000);
});

test("a post has eight attempts, and waits an hour at most", () => {
  const seconds = [1, 2, 3, 4, 5, 6, 7, 8].map((attempts) => (failure("", attempts).retryMs ?? 0) / 1000);
  expect(seconds).toEqual([1, 4, 16, 64, 256, 1024, 3600, 0]);
  expect(failure("", 1, Number.POSITIVE_INFINITY).retryMs).toBe(3_600_000);
});

function load(webhooks: string) {
  const file = join(tempFolder(), "matchblade.yaml");
  writeFileSync(file, `server:\n  webhooks: ${webhooks}\n`);
  return loadSettings({ file });
}

test("a webhook is in no print of the settings, and in no backup", () => {
  const loaded = load("[{ url: 'https://example.com/sesame', secret: sesame-sesame-sesame }]");
  expect(settingsAsYaml(loaded)).toContain("server.webhooks is a secret");
  expect(JSON.stringify([settingsAsYaml(loaded), printableSettings(loaded), savedSettingsOf(loaded)])).not.toContain(
    "sesame",
  );
});

test.each([
  "https://example.com/sesame",
  "[https://example.com/sesame]",
  "[{ url:https://example.com/sesame }]",
  "[{ url: example.com/sesame }]",
  "[{ url: 'https://me:sesame@example.com/' }]",
  "[{ url: 'https://example.com/', secret: sesame }]",
  "[{ url: 'https://example.com/sesame' }, { url: 'https://example.com/sesame' }]",
])("%s is refused without being repeated", (webhooks) => {
  expect(() => load(webhooks)).toThrow(/^(?!.*sesame).*server\.webhooks/s);
});
