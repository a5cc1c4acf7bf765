import { randomUUID } from "node:crypto";
import { type Pictures, pictureIdsOf, writeReplay } from "@matchblade/protocol/replay";
import { createRaid, type Raid, raidBossIds, type StepInputs } from "@matchblade/sim";
import { openCredits } from "../results/credits.ts";
import { rankingOf } from "../results/ranking.ts";
import { describeResult } from "../results/summary.ts";
import { SIM_VERSION_TEXT } from "../running-raids/checkpoint.ts";
import { InputLog } from "../running-raids/input-log.ts";
import { encodeChapters } from "./replay-encoder.ts";

/** Makes the replay file of a raid that bots play with no server. `play` tells `record` each tick's inputs. */
export async function offlineReplay(
  play: (record: (inputs: StepInputs) => void) => Raid,
  pictures: Pictures,
): Promise<Uint8Array> {
  const inputLog = new InputLog();
  const raid = play((inputs) => inputLog.record(inputs));
  const { setup, rules } = raid;
  const seats = raid.fighters.map(() => ({ guestId: null, name: "Bot" }));
  const ranking = { ...rankingOf(raid), hadLoadBot: true };
  const label = { raidId: "", loadTest: false };
  const { summary, origin } = describeResult(randomUUID(), label, raid, ranking, openCredits(raid, seats));
  const shown = pictureIdsOf(rules, { ...setup, laterBossIds: raidBossIds(raid) });
  return writeReplay(
    { summary, simVersions: [SIM_VERSION_TEXT], ...JSON.parse(origin) },
    [await encodeChapters(createRaid(setup, rules), inputLog.copyFrom(0))],
    new Map([...pictures].filter(([id]) => shown.includes(id))),
  );
}
