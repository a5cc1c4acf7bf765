import { readFileSync } from "node:fs";
import { parseIcu } from "pofile-ts";
import { expect, test } from "vitest";
import { shippedLanguages } from "../apps/server/src/settings/languages.ts";
import { messageKey } from "../packages/protocol/src/index.ts";
import { NOTES } from "../scripts/languages/notes.ts";
import { readSource } from "../scripts/languages/source.ts";
import { faultsOf, fileOf, gather, poText } from "../scripts/languages/template.ts";

const { messages, strays } = gather();

test.each([
  "<p>Play</p>",
  "<p>{count} left</p>",
  '<p>{isBot ? "bot" : name}</p>',
  '<img alt="boss" />',
  '<Dialog title="Settings" />',
  'const NAMES = { easy: "Easy" }',
  'shout(scene, actor, "Dazed!")',
  'say("got there first")',
  `say(\`\${count} bombs\`)`,
  `t(\`Kick \${name}\`)`,
  "t(label)",
  't("Waiting for {name}", { name: name || "them" })',
])("the check finds the words in %s", (source) => {
  expect(readSource("sample.tsx", source).strays).toHaveLength(1);
});

test("every word of the client goes through the catalogue", () => expect(strays).toEqual([]));

test("every message is valid, and every note is about one", () => {
  const ids = messages.map(({ id }) => id);
  expect(ids.filter((id) => !parseIcu(id).success)).toEqual([]);
  expect(Object.keys(NOTES).filter((id) => !ids.includes(id))).toEqual([]);
});

test("no two messages have the same key in a catalogue", () => {
  const ids = [...new Set(messages.map(({ id }) => id))];
  expect([...Map.groupBy(ids, messageKey).values()].filter((alike) => alike.length > 1)).toEqual([]);
});

test("the template is up to date (npm run languages)", () => {
  expect(readFileSync(fileOf(), "utf8")).toBe(poText(messages));
});

test("the check finds a missing line and a placeholder that differs", () => {
  const text = 'msgid "Kick {name}"\nmsgstr "{Name} entfernen"\n';
  expect(faultsOf(text, "de", [{ id: "Play", file: "" }])).toEqual([
    'de.po: The line for "Kick {name}" is left out. Its placeholders must be {name}, and are {Name}.',
    'de.po lacks "Play"',
  ]);
});

test.each(shippedLanguages())("%s has every line, with the same placeholders", (language) => {
  expect(faultsOf(readFileSync(fileOf(language), "utf8"), language, messages)).toEqual([]);
});
