import type { JSX } from "preact";
import type { Report } from "../../persistence/guests/reports.ts";
import type { ReportsView } from "../views.ts";
import { usePolled } from "./api.ts";
import { type Controls, Facts, GuestLink, SmallButton, Stale } from "./controls.tsx";
import { banQuestion, muteQuestion, renameQuestion } from "./questions.tsx";
import { count, moment } from "./wording.ts";

const REPORTS_EVERY_MS = 5000;

export function Reports({ controls }: { controls: Controls }): JSX.Element {
  const { api, actionsDone } = controls;
  const { view, problem } = usePolled(() => api.request<ReportsView>("reports"), REPORTS_EVERY_MS, [actionsDone]);
  return (
    <section class="panel" aria-label="Reports">
      <h2>
        Reports{" "}
        <span>
          {view &&
            (view.count > view.reports.length ? `oldest ${view.reports.length} of ${count(view.count)}` : view.count)}
        </span>
      </h2>
      <Stale problem={problem} />
      {view?.count === 0 && <p class="empty">No report is waiting.</p>}
      <div class="cards">
        {view?.reports.map((report) => (
          <ReportCard key={report.id} report={report} controls={controls} />
        ))}
      </div>
    </section>
  );
}

function ReportCard({ report, controls }: { report: Report; controls: Controls }): JSX.Element {
  const { id, target, reporter, chat, reason } = report;
  const { ask, act } = controls;
  return (
    <article aria-label={`Report about ${target.name}`}>
      <h3>
        <GuestLink guest={target} controls={controls} /> <span class="muted">reported by</span>{" "}
        <GuestLink guest={reporter} controls={controls} />
      </h3>
      <Facts facts={[moment(report.atMs), `raid ${report.raidId}`]} />
      {reason && <blockquote dir="auto">{reason}</blockquote>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <div class="transcript" tabIndex={0}>
        {chat.length === 0 && <p class="muted">Nobody had typed anything.</p>}
        {chat.map((line) => (
          <p key={`${line.atMs} ${line.text}`} class={line.guestId === target.guestId ? "accused" : undefined}>
            <b>
              <bdi>{line.name}</bdi>
            </b>{" "}
            <bdi>{line.text}</bdi>
          </p>
        ))}
      </div>
      <div class="buttons">
        <SmallButton onClick={() => ask(renameQuestion(target))}>Rename</SmallButton>
        <SmallButton onClick={() => ask(muteQuestion(target))}>Mute</SmallButton>
        <SmallButton onClick={() => ask(banQuestion(target))}>Ban</SmallButton>
        <SmallButton onClick={() => act("resolve", { id })}>Resolve</SmallButton>
      </div>
    </article>
  );
}
