import type { OfferedLanguage } from "@matchblade/protocol";
import { requestJson } from "@matchblade/protocol/link";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { access } from "../api/server.ts";
import { errorText } from "../content/sentences.ts";
import { catalogue, chooseLanguage, chosenLanguage } from "../language/catalogue.ts";
import { rich, t } from "../language/text.ts";
import { Dialog } from "../widgets/dialog.tsx";
import { Glyph } from "../widgets/glyph.tsx";
import { useLoaded } from "../widgets/page.tsx";

/** A language's name for itself, so that a player finds theirs on a page that they cannot read. */
function ownName(language: string): string {
  const name =
    new Intl.DisplayNames(language, { type: "language", languageDisplay: "standard" }).of(language) ?? language;
  return name.replace(/^./u, (letter) => letter.toLocaleUpperCase(language));
}

function LanguageDialog({ onClose }: { onClose(): void }): JSX.Element {
  const load = (): Promise<{ languages: OfferedLanguage[] }> => requestJson(access, "languages/offered.json");
  const { value, error } = useLoaded(load, []).value;
  const offered = value?.languages ?? [];
  const source = offered.find(({ language }) => language === catalogue.language)?.modelTranslated;
  return (
    <Dialog title={t("Language")} class="languages" onClose={onClose}>
      <div class="language-options">
        {["", ...offered.map(({ language }) => language)].map((language) => (
          <button
            key={language}
            type="button"
            class={language === chosenLanguage() ? "primary" : "quiet"}
            aria-pressed={language === chosenLanguage()}
            lang={language || catalogue.language}
            onClick={() => chooseLanguage(language)}
          >
            {language ? ownName(language) : t("Same as the browser")}
          </button>
        ))}
      </div>
      {error && <p class="error">{errorText(error)}</p>}
      <p class="note">
        {source
          ? rich(
              "A language model made this translation. To correct it, edit <a>this file</a> and give it to the host.",
              {
                a: (words) => (
                  <a href={`languages/${source}.po`} download>
                    {words}
                  </a>
                ),
              },
            )
          : t("A language model made the game's translations. The host can correct them, and add others.")}
      </p>
    </Dialog>
  );
}

export function LanguageChoice(): JSX.Element {
  const isOpen = useSignal(false);
  const show = (open: boolean) => () => {
    isOpen.value = open;
  };
  return (
    <>
      <button type="button" class="quiet" aria-haspopup="dialog" onClick={show(true)}>
        <Glyph name="globe" />
        {t("Language: {name}", { name: ownName(catalogue.language) })}
      </button>
      {isOpen.value && <LanguageDialog onClose={show(false)} />}
    </>
  );
}
