import type { JSX } from "preact";
import type { NodeReport } from "../../operations/fleet.ts";
import type { LoadView } from "../views.ts";
import type { Question } from "./confirmation.tsx";
import { bytes, count, duration } from "./wording.ts";

export function Nodes({ view, ask }: { view: LoadView; ask(question: Question): void }): JSX.Element {
  const fights =
    view.nodes.filter((node) => stateOf(node) === "ready").length > 1
      ? "hands its fights to the other nodes"
      : `gives running fights ${duration(view.drainSeconds)}, checkpoints what is left`;
  const drain = ({ id, name }: NodeReport): Question => ({
    title: `Drain ${name}?`,
    consequence: `It takes no new raids, ${fights}, and exits. This page cannot start it again.`,
    verb: "Drain",
    action: "drain",
    body: () => ({ nodeId: id }),
  });
  return (
    <section class="panel">
      <h2>{view.nodes.length > 1 ? "Nodes" : "This server"}</h2>
      <table>
        <thead>
          <tr>
            {["Name", "State", "Release", "Up for", "Raids", "Players", "Spectators", "Loop busy", "Memory"].map(
              (heading) => (
                <th key={heading}>{heading}</th>
              ),
            )}
            <td />
          </tr>
        </thead>
        <tbody>
          {view.nodes.map((node) => {
            const now = node.samples[node.samples.length - 1];
            const state = stateOf(node);
            return (
              <tr key={node.id}>
                <td>{node.name}</td>
                <td>
                  <span class={`badge ${state === "ready" ? "good" : "bad"}`}>{state}</span>
                </td>
                <td>{node.version}</td>
                <td>{duration((view.nowMs - node.startedMs) / 1000)}</td>
                <td>{count(now.raids)}</td>
                <td>{count(now.players)}</td>
                <td>{count(now.spectators)}</td>
                <td>{count(now.loopPercent)}%</td>
                <td>{bytes(now.memoryBytes)}</td>
                <td class="end">
                  <button
                    type="button"
                    class="small"
                    aria-label={`Drain ${node.name}`}
                    disabled={!view.operator.isAdmin || node.draining || node.silent}
                    onClick={() => ask(drain(node))}
                  >
                    Drain
                  </button>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </section>
  );
}

function stateOf({ silent, draining, overloaded, problemCodes }: NodeReport): string {
  if (silent) return "silent";
  if (draining) return "draining";
  if (problemCodes.some(({ textCode }) => textCode === "nodeUnreachable")) return "unreachable";
  return overloaded ? "overloaded" : "ready";
}
