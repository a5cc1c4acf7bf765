import type { JSX } from "preact";
import type { RecordsView } from "../views.ts";
import { type Act, type AdminApi, usePolled } from "./api.ts";
import { moment } from "./wording.ts";

const RECORDS_EVERY_MS = 5000;

export function Records({ api, actionsDone, act }: { api: AdminApi; actionsDone: number; act: Act }): JSX.Element {
  const { view, problem } = usePolled(() => api.request<RecordsView>("records"), RECORDS_EVERY_MS, [actionsDone]);
  return (
    <div class="pair">
      <section class="panel">
        <h2>
          Bans <span>{view?.bans.length}</span>
        </h2>
        {view?.bans.length === 0 && <p class="empty">Nobody is banned.</p>}
        <ul class="entries">
          {view?.bans.map((ban) => (
            <li key={ban.id}>
              <div>
                <bdi>{ban.name || ban.guestId || ban.address}</bdi>
                <p class="muted">
                  {[ban.reason, ban.address, ban.untilMs ? `until ${moment(ban.untilMs)}` : "for good"]
                    .filter(Boolean)
                    .join(" · ")}
                </p>
              </div>
              <button type="button" class="small" onClick={() => act("unban", { id: ban.id })}>
                Lift
              </button>
            </li>
          ))}
        </ul>
      </section>
      <section class="panel">
        <h2>Recent actions</h2>
        {problem && <p class="muted">This list is not up to date. {problem}</p>}
        {view?.actions.length === 0 && <p class="empty">None yet.</p>}
        <ul class="entries">
          {view?.actions.map((entry) => (
            <li key={`${entry.atMs} ${entry.action} ${entry.target}`}>
              <div>
                {entry.detail}
                <p class="muted">
                  {[moment(entry.atMs), entry.address && `from ${entry.address}`].filter(Boolean).join(" · ")}
                </p>
              </div>
              <span class="badge">{entry.action}</span>
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}
