import type { JSX } from "preact";
import { t } from "../language/text.ts";
import { Page, useFirstFocus } from "../widgets/page.tsx";
import { FightPicker } from "./fight-picker.tsx";

function WaysIn({ fightId }: { fightId: string }): JSX.Element {
  return (
    <div class="pair">
      <a class="button" href={`#/party/${fightId}`}>
        {t("Invite a friend")}
      </a>
      <a class="button primary" href={`#/journey/${fightId}`} ref={useFirstFocus<HTMLAnchorElement>()}>
        {t("Play")}
      </a>
    </div>
  );
}

export function JourneyPage(): JSX.Element {
  return (
    <Page title={t("Journey")} class="journey">
      <FightPicker actions={(fightId) => <WaysIn fightId={fightId} />} />
    </Page>
  );
}
