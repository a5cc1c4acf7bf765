// Gathers every text that a player can see, and writes the template and each language's file from them.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createItem, type PoItem, parsePo, stringifyPo } from "pofile-ts";
import { root } from "../../apps/cli/launcher/places.js";
import { namesIn } from "../../apps/server/src/settings/languages.ts";
import { entriesOf, readLines } from "../../apps/server/src/settings/po-file.ts";
import { problemLine } from "../../apps/server/src/settings/problems.ts";
import { CALLS, SENTENCES } from "../../packages/protocol/src/index.ts";
import { defaultRules, RELIC_COMBINATIONS } from "../../packages/sim/src/index.ts";
import { NOTES } from "./notes.ts";
import { type Message, readSource } from "./source.ts";

const CLIENT = "apps/client/src";

export function fileOf(language?: string): string {
  return join(root, "translations", language ? `${language}.po` : "template.pot");
}

/** Text that reaches the client as data. */
function dataMessages(): Message[] {
  const from = (file: string, texts: string[], note?: string): Message[] => texts.map((id) => ({ id, file, note }));
  const reasons = RELIC_COMBINATIONS.map(({ why }) => why);
  return [
    ...namesIn(defaultRules).map(({ text, path }) => ({
      id: text,
      file: "packages/sim/src/content/stock-rules.ts",
      note: `rules.${path.join(".")}`,
    })),
    ...from("packages/sim/src/content/relics.ts", reasons, "Why two relics, or a relic and a role, go well together."),
    ...from("packages/protocol/src/messages.ts", Object.values(CALLS), "A quick call to the party."),
    ...from("packages/protocol/src/sentences.ts", Object.values(SENTENCES)),
  ];
}

/** `strays` names each text in the client that no catalogue could translate. */
export function gather(): { messages: Message[]; strays: string[] } {
  const sources = readdirSync(join(root, CLIENT), { recursive: true, encoding: "utf8" })
    .filter((path) => /(?<!\.test)\.tsx?$/.test(path))
    .map((path) => `${CLIENT}/${path.replaceAll("\\", "/")}`)
    .sort()
    .map((file) => ({ file, ...readSource(file, readFileSync(join(root, file), "utf8")) }));
  return {
    messages: [...dataMessages(), ...sources.flatMap(({ messages }) => messages)],
    strays: sources.flatMap(({ file, strays }) => strays.map(({ line, text }) => `${file}:${line}: ${text}`)),
  };
}

/** The template's text, or a language's with the translations that its file has now. */
export function poText(messages: Message[], language?: string): string {
  const file = fileOf(language);
  const old = language && existsSync(file) ? readFileSync(file, "utf8") : "";
  // A broken file throws here, before the merge could drop what it cannot read.
  const known = new Map(entriesOf(old, file).map((item) => [item.msgid, item]));
  const items = [...Map.groupBy(messages, ({ id }) => id)].map(([msgid, uses]): PoItem => {
    const { msgstr = [""], comments = [], flags = {} } = known.get(msgid) ?? {};
    const notes = [NOTES[msgid], ...uses.map(({ note }) => note)].filter((note) => note !== undefined);
    // A language's file has no references, so that moving a text changes only the template.
    const references = language ? [] : [...new Set(uses.map((use) => use.file))];
    return { ...createItem(), msgid, msgstr, comments, flags, references, extractedComments: [...new Set(notes)] };
  });
  const headers = {
    "Project-Id-Version": "Matchblade",
    Language: language?.replace("-", "_") ?? "",
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=UTF-8",
    "Content-Transfer-Encoding": "8bit",
  };
  const comments = old ? parsePo(old).comments : language ? ["Translated by a language model."] : [];
  return stringifyPo({ comments, headers, items }, { foldLength: 0 });
}

/** What is wrong with, or missing from, the text of one of the game's own languages. */
export function faultsOf(text: string, language: string, messages: Message[]): string[] {
  const { lines, mistakes } = readLines(text, `${language}.po`);
  const missing = [...new Set(messages.map(({ id }) => id))].filter((id) => !lines.has(id));
  return [...mistakes.map(problemLine), ...missing.map((id) => `${language}.po lacks ${JSON.stringify(id)}`)];
}
