import { type BossRules, DIFFICULTIES, type Difficulty, type Rules } from "@matchblade/sim";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { serverInfo } from "../api/server.ts";
import { attacksOf, type Entry, isInPlay, type Subject } from "../content/codex-entry.ts";
import { Picture } from "../content/codex-pictures.tsx";
import { entryOf } from "../content/lookup.ts";
import { t, translatedData } from "../language/text.ts";
import { loadPart } from "../platform/media.ts";
import { goTo, HOME } from "../platform/routes.ts";
import { Dialog } from "../widgets/dialog.tsx";
import { FailureDialog } from "../widgets/failure.tsx";
import { PackCredit } from "../widgets/pack-credit.tsx";
import { useLoaded } from "../widgets/page.tsx";
import { type CodexPage, chaptersOf } from "./chapters.ts";
import { DANGERS } from "./dangers.tsx";
import { changeTips } from "./tip-store.ts";
import { TipSwitch } from "./tips.tsx";

const FROM_DIFFICULTY: Record<Difficulty, string> = { easy: "", normal: t("From Normal"), hard: t("On Hard") };

/** What a boss does, its signature first, each with the lowest difficulty that has it. */
function BossMechanics({ boss, subject }: { boss: BossRules; subject: Subject }): JSX.Element {
  const isOn = (entry: Entry, difficulty: Difficulty): boolean =>
    isInPlay(entry, { ...subject, attacks: attacksOf(boss, subject.rules, difficulty) });
  const entries = Object.values<Entry>(DANGERS).filter(
    (entry) => entry.covers && entry !== DANGERS.signature && isInPlay(entry, subject),
  );
  const signatures = { ...subject, attacks: subject.attacks.filter(({ form }) => form > 0) };
  entries.sort((first, second) => Number(isInPlay(second, signatures)) - Number(isInPlay(first, signatures)));
  return (
    <ul class="mechanics">
      {entries.map((entry) => {
        const from = FROM_DIFFICULTY[DIFFICULTIES.find((difficulty) => isOn(entry, difficulty)) ?? "easy"];
        return (
          <li key={entry}>
            <Picture>{entry.picture(subject)}</Picture>
            <span>
              {entry.line(subject)} {from && <span class="tag">{from}</span>}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

function PageDialog(props: { page: CodexPage; onTurn(by: number): void; onClose(): void }): JSX.Element {
  const { entry, subject, boss } = props.page;
  return (
    <Dialog title={entry.title} class="codex-page" onClose={props.onClose}>
      <div class="pair page-turns">
        <button type="button" class="small quiet" onClick={() => props.onTurn(-1)}>
          {t("Previous")}
        </button>
        <button type="button" class="small quiet" autofocus onClick={() => props.onTurn(1)}>
          {t("Next")}
        </button>
      </div>
      <div class="page-body" aria-live="polite">
        <Picture>{entry.picture(subject)}</Picture>
        <div class="stack">
          <strong>{entry.line(subject)}</strong>
          {entry.page(subject).map((sentence) => sentence && <p key={sentence}>{sentence}</p>)}
        </div>
      </div>
      {boss && <BossMechanics boss={boss} subject={subject} />}
      <button type="button" class="all-pages" onClick={props.onClose}>
        {t("All pages")}
      </button>
    </Dialog>
  );
}

export function Codex({ rules, bossId, onClose }: { rules: Rules; bossId?: string; onClose(): void }): JSX.Element {
  const open = useSignal<number | undefined>(undefined);
  const chapters = chaptersOf(rules, bossId);
  const pages = chapters.flatMap(([, some]) => some);
  const turnTo = (index: number | undefined): void => {
    open.value = index === undefined ? undefined : (index + pages.length) % pages.length;
  };
  const index = open.value;
  return (
    <>
      <Dialog title={t("Codex")} class="codex" onClose={onClose}>
        {chapters.map(([heading, some]) => (
          <section key={heading}>
            <h3>{heading}</h3>
            <div class="codex-index">
              {some.map((page, place) => (
                <button key={place} type="button" class="quiet" onClick={() => turnTo(pages.indexOf(page))}>
                  <Picture>{page.entry.picture(page.subject)}</Picture>
                  {page.entry.title}
                </button>
              ))}
            </div>
          </section>
        ))}
        {serverInfo.value?.packs.map((pack) => (
          <PackCredit key={pack} {...pack} />
        ))}
        <div class="row tip-settings">
          <TipSwitch />
          <button type="button" class="small" onClick={() => changeTips({ enabled: true, seen: [] })}>
            {t("Show every tip again")}
          </button>
        </div>
      </Dialog>
      {index !== undefined && (
        <PageDialog page={pages[index]} onTurn={(by) => turnTo(index + by)} onClose={() => turnTo(undefined)} />
      )}
    </>
  );
}

/** Outside a raid only the server's lists of bosses and pacts are known, so the rest is the stock game. */
export function StockCodex(): JSX.Element | null {
  const { value: stock, error } = useLoaded(() => loadPart(() => import("./stock-rules.ts")), []).value;
  if (error) return <FailureDialog error={error} />;
  if (!stock) return null;
  const info = serverInfo.value;
  const rules = translatedData(stock.defaultRules);
  const unknown = { ...rules.bosses.practice, phases: [] };
  const bosses = info?.bosses.map(({ id, appearance, ...listed }) => [
    id,
    { ...(entryOf(rules.bosses, id) ?? unknown), ...listed, ...appearance },
  ]);
  const { gauntlet = true, pacts = true, daily = true } = info?.modes ?? {};
  const listedPacts = info?.pacts?.map(({ id, ...listed }) => [id, listed]);
  const known: Rules = {
    ...rules,
    ...(bosses && { bosses: Object.fromEntries(bosses) }),
    ...(listedPacts && { pacts: Object.fromEntries(listedPacts) }),
    ...(!pacts && !daily && { pacts: {} }),
    ...(!gauntlet && { relics: {} }),
  };
  return <Codex rules={known} onClose={() => goTo(HOME)} />;
}
