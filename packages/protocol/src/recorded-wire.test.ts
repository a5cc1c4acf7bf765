import { expect, test } from "vitest";
import { currentCode, describeWire, NAME, recordedWire } from "../testing/describe-wire.ts";
import { OLDEST_PROTOCOL_VERSION, PROTOCOL_VERSION } from "./versions.ts";

test("the newest protocol's wire is as recorded", () => {
  const advice =
    `The wire has changed. If a release speaks protocol ${PROTOCOL_VERSION}, raise PROTOCOL_VERSION in versions.ts and ` +
    "give what is new that `since`. Then run `npm run record:wire`";
  expect(describeWire(currentCode(PROTOCOL_VERSION)), advice).toEqual(recordedWire(PROTOCOL_VERSION));
});

for (let version = OLDEST_PROTOCOL_VERSION; version < PROTOCOL_VERSION; version++) {
  test(`protocol ${version}'s wire is as it was released`, () => {
    const advice =
      `This change would break clients of protocol ${version}, so never record it again. Give a new field a later ` +
      "`since`, add kinds of event and numbered names only at the end, and change or remove nothing";
    const recorded = recordedWire(version);
    const now = describeWire(currentCode(version));
    const names = (lines: string[]) => lines.filter((line) => line.startsWith(NAME));
    const others = (lines: string[]) => lines.filter((line) => !line.startsWith(NAME));
    const added = others(now).slice(others(recorded).length);
    expect(others(now), advice).toEqual([...others(recorded), ...added]);
    // From protocol 2 on, a client skips a kind of event that it does not know.
    expect(
      added.filter((line) => version === 1 || !line.startsWith("event: ")),
      advice,
    ).toEqual([]);
    expect(
      names(recorded).filter((name) => !now.includes(name)),
      advice,
    ).toEqual([]);
  });
}
