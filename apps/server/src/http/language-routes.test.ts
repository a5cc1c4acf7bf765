import { messageKey } from "@matchblade/protocol";
import { expect, test } from "vitest";
import { useServer } from "../../testing/test-server.ts";

const site = useServer();
const get = async (path, headers = {}) => (await fetch(site.url + path, { headers })).json();
const catalogueFor = (wanted) => get(`languages/catalogue.json?${new URLSearchParams({ wanted })}`);
const keyed = (lines) =>
  Object.fromEntries(Object.entries(lines).map(([english, text]) => [messageKey(english), text]));
const file = (language, lines) => ({ language, lines: new Map(Object.entries(lines)) });

test.each([
  ["de-AT,en", "de"],
  ["pt-PT,en", "pt-BR"],
  ["es-419", "es"],
  ["zh-CN", "zh-Hans"],
  ["zh-TW,ja", "ja"],
  ["zh-TW", "zh-Hans"],
  ["it,FR-ca,en", "fr"],
  ["it,en-GB,de", "en"],
  ["it", "en"],
  ["../de,,constructor,en-US@posix,ru", "ru"],
])("a browser that wants %s gets %s", async (wanted, language) => {
  site.settings.translations = undefined;
  expect((await catalogueFor(wanted)).language).toBe(language);
});

test("a host's files correct a language, add one, and add a region that falls back on the game's own", async () => {
  site.settings.translations = undefined;
  const stock = (await catalogueFor("pt-BR")).messages;
  site.settings.translations = [
    file("pt", { Close: "Feche" }),
    file("pt-PT", { Done: "Feito!" }),
    file("it", { Close: "Chiudi" }),
  ];
  expect(await catalogueFor("pt-BR")).toEqual({
    language: "pt-BR",
    messages: { ...stock, ...keyed({ Close: "Feche" }) },
  });
  expect((await catalogueFor("pt-PT")).messages).toEqual({ ...stock, ...keyed({ Close: "Feche", Done: "Feito!" }) });
  expect(await catalogueFor("it-CH")).toEqual({ language: "it", messages: keyed({ Close: "Chiudi" }) });
  const { languages } = await get("languages/offered.json");
  expect(languages.slice(-3)).toEqual([
    { language: "zh-Hans", modelTranslated: "zh-Hans" },
    { language: "pt-PT", modelTranslated: "pt-BR" },
    { language: "it" },
  ]);
});

test("a server with a password translates its form, and keeps its own names for those who have the password", async () => {
  site.set({ server: { password: "secret" } });
  site.settings.translations = [file("it", { Password: "Parola", Moth: "Falena" })];
  expect((await catalogueFor("it")).messages).toEqual(keyed({ Password: "Parola" }));
  expect((await get("api/info?language=it")).translations).toBeUndefined();
  const info = await get("api/info?language=it", { "x-password": "secret" });
  expect(info.translations).toEqual({ Moth: "Falena" });
});
