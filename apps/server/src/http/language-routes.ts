/** Gives a browser the one catalogue that suits it. These routes need no password, since its form has words too. */
import { gzipSync } from "node:zlib";
import { type Catalogue, messageKey, type OfferedLanguage } from "@matchblade/protocol";
import express, { Router } from "express";

import { allTranslations, gameTexts, likeness, shippedLanguages, shippedLines } from "../settings/languages.ts";
import type { Settings as AllSettings, Translation } from "../settings/table.ts";
import { SHIPPED_TRANSLATIONS } from "../shipped-translations.ts";
import { sendCompressedJson } from "./compressed-json.ts";

type Settings = Partial<Pick<AllSettings, "packs" | "translations">> & Pick<AllSettings, "server">;

const ENGLISH = "en";
/** How many of a browser's languages are looked at, and how long a tag may be. */
const MAX_WANTED = 10;
const MAX_TAG_LENGTH = 35;

function hostFiles({ translations = [] }: Settings): Translation[] {
  return translations.filter(({ lines }) => lines.size > 0);
}

/** A host's file adds a language, unless it names one that is already there. */
function offeredBy(settings: Settings): OfferedLanguage[] {
  const shipped = shippedLanguages();
  const tags = [ENGLISH, ...shipped, ...hostFiles(settings).map(({ language }) => language)];
  return tags
    .filter((tag, at) => tags.findIndex((other) => likeness(tag, other) === 3) === at)
    .map((language) => ({ language, modelTranslated: shipped.find((each) => likeness(each, language) >= 2) }));
}

/** The first wanted language that is offered for any region. Another script is taken only when nothing else is. */
function chooseLanguage(wanted: string[], offered: string[]): string {
  const find = (tag: string, least: number): string | undefined => offered.find((each) => likeness(each, tag) >= least);
  const near = wanted.map((tag) => find(tag, 3) ?? find(tag, 2));
  return [...near, ...wanted.map((tag) => find(tag, 1))].find(Boolean) ?? ENGLISH;
}

/** The lines of the files for a language. One for its own region comes after, and so beats, one for another. */
function linesOf(files: Translation[], language: string): [string, string][] {
  const alike = (level: number): Translation[] => files.filter((file) => likeness(file.language, language) === level);
  return [...alike(2), ...alike(3)].flatMap(({ lines }) => [...lines]);
}

/** A file for another region, such as pt-PT, leaves the language that it falls back on as it is. */
function correctionsOf(settings: Settings, language: string): [string, string][] {
  const base = offeredBy(settings).find((each) => likeness(each.language, language) >= 2)?.language ?? language;
  const files = hostFiles(settings).filter((file) =>
    [language, base].some((tag) => likeness(file.language, tag) === 3),
  );
  return linesOf(files, language).filter(([english]) => gameTexts().has(english));
}

/** Whether even a browser that wants English must fetch a catalogue. */
export function correctsEnglish(settings: Settings): boolean {
  return hostFiles(settings).some(({ language }) => likeness(language, ENGLISH) >= 2);
}

/** The translations of the host's and the packs' own names. A closed server keeps them out of the catalogue. */
export function ownTranslations(settings: Settings, language: unknown): Record<string, string> | undefined {
  if (typeof language !== "string" || language.length > MAX_TAG_LENGTH) return undefined;
  const lines = linesOf(allTranslations(settings), language);
  return Object.fromEntries(lines.filter(([english]) => !gameTexts().has(english)));
}

export function languageRoutes(settings: Settings): Router {
  let made: { from: Settings["translations"]; offered: OfferedLanguage[]; bodies: Map<string, Buffer[]> } | undefined;
  function current(): NonNullable<typeof made> {
    const from = settings.translations;
    if (!made || made.from !== from) made = { from, offered: offeredBy(settings), bodies: new Map() };
    return made;
  }

  function compile(language: string): Buffer[] {
    const lines = [...shippedLines(language), ...correctionsOf(settings, language)];
    const messages = Object.fromEntries(lines.map(([english, text]) => [messageKey(english), text]));
    const body = Buffer.from(JSON.stringify({ language, messages } satisfies Catalogue));
    return [body, gzipSync(body, { level: 9 })];
  }

  return Router()
    .get("/languages/offered.json", (_request, response) => {
      response.set("Cache-Control", "no-cache").json({ languages: current().offered });
    })
    .get("/languages/catalogue.json", (request, response) => {
      const { offered, bodies } = current();
      const wanted = String(request.query.wanted).split(",", MAX_WANTED);
      const language = chooseLanguage(
        wanted.filter((tag) => tag.length <= MAX_TAG_LENGTH),
        offered.map((each) => each.language),
      );
      const [plain, packed] = bodies.get(language) ?? compile(language);
      bodies.set(language, [plain, packed]);
      return sendCompressedJson(response.set("Cache-Control", "no-cache"), plain, () => packed);
    })
    .use("/languages", express.static(SHIPPED_TRANSLATIONS, { index: false, redirect: false }));
}
