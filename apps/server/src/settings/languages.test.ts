import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { tempFolder } from "@matchblade/testing";
import { expect, test } from "vitest";
import { allTranslations } from "./languages.ts";
import { loadSettings } from "./load.ts";

const line = (english, text) => `msgid "${english}"\nmsgstr "${text}"\n`;
const CLOSE = line("Close", "Schließen");

function load(files) {
  const folder = tempFolder();
  const server = { languagesDir: join(folder, "languages"), packsDir: join(folder, "packs"), dataDir: folder };
  for (const each of [server.languagesDir, server.packsDir]) mkdirSync(each);
  for (const [name, content] of Object.entries({ ...files, "settings.json": JSON.stringify({ server }) })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  const { settings, warnings } = loadSettings({ file: join(folder, "settings.json") });
  const found = allTranslations(settings).map(({ language, lines }) => [language, Object.fromEntries(lines)]);
  return { settings, lines: Object.fromEntries(found), said: warnings.join("\n").replaceAll(`${folder}/`, "") };
}

test.each([
  ["with no header", CLOSE],
  ["with a BOM and CRLF", `\ufeff${CLOSE.replaceAll("\n", "\r\n")}`],
  ["as UTF-16", Buffer.from(`\ufeff${CLOSE}`, "utf16le")],
  ["with a fuzzy header and no blank line", `#, fuzzy\nmsgid ""\nmsgstr ""\n"Language: de\\n"\n${CLOSE}`],
  ["wrapped and indented", '\n\n  msgid ""\n  "Clo"\n  "se"\n  msgstr ""\n  "Schließen"  \n'],
  [
    "with unused lines",
    `${CLOSE}\n#, fuzzy\n${line("Done", "?")}\n${line("Undo", "")}\n#~ msgid "Menu"\n#~ msgstr "?"\n`,
  ],
])("a file %s reads like a clean one", (_, content) => {
  expect(load({ "languages/de.po": content })).toMatchObject({ said: "" });
  expect(load({ "languages/DE_at.PO": content }).lines).toEqual({ "de-AT": { Close: "Schließen" } });
});

test.each([
  ["de.po", `${CLOSE}msgid "Done"\nmsgstr "Fertig\n`, "de.po:4: This is not a line of a .po file"],
  ["de.po", Buffer.from(CLOSE, "latin1"), "de.po:2: This line is in another encoding"],
  ["de.po", CLOSE + "\n".repeat(2 ** 20), "at most 1 MiB"],
  ["german.po", CLOSE, "Name the file by its language's tag"],
  ["de.po/inner", CLOSE, "This is a folder"],
])("a broken %s is left out, and the next file is read (%#)", (name, content, cause) => {
  const { lines, said } = load({ [`languages/${name}`]: content, "languages/ru.po": line("Close", "Закрыть") });
  expect(lines).toEqual({ "": {}, ru: { Close: "Закрыть" } });
  expect(said).toContain(cause);
});

test.each([
  ["{Name} entfernen", "must be {name}, and are {Name}"],
  ["Entfernen", "must be {name}, and are none"],
  ["<b>{name}</b>", "must be {name}, and are <b> {name}"],
  ["Exclusion d'{name}", "write an apostrophe as ’"],
  ["{name entfernen", "Its braces or tags are wrong"],
  ["{name}".repeat(400), "at most 2000 characters"],
])("a wrong line costs only itself (%#)", (text, cause) => {
  const { lines, said } = load({ "languages/de.po": CLOSE + line("Kick {name}", text) });
  expect(lines).toEqual({ de: { Close: "Schließen" } });
  expect(said).toContain(cause);
});

test("a new language is told what it lacks, and what matches no English", () => {
  const { said } = load({ "languages/it.po": line("Close", "Chiudi") + line("Clsoe", "Chiudi") });
  expect(said).toMatch(
    /it\.po: These are ignored.*"Clsoe"\.\n.*it\.po: These have no translation, and stay English: .* and \d{3,} more/,
  );
});

test("a pack translates its own names and nothing else, and a broken file does not cost it its boss", () => {
  const { settings, lines, said } = load({
    "packs/moth/pack.yaml": "rules: { bosses: { moth: { name: Moth, blurb: It flutters. } } }",
    "packs/moth/Languages/DE.po": line("Moth", "Motte") + CLOSE,
    "packs/moth/Languages/fr.po": "Moth = Phalène",
  });
  expect(settings.rules.bosses.moth.name).toBe("Moth");
  expect(lines).toEqual({ de: { Moth: "Motte" }, "": {} });
  for (const part of ['of its own: "Close"', 'stay English: "It flutters."', "fr.po:1: "]) expect(said).toContain(part);
});
