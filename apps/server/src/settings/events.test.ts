import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@matchblade/testing";
import { expect, test } from "vitest";
import { loadSettings } from "./load.ts";
import { periodOf } from "./local-time.ts";

function load(server: string) {
  const file = join(tempFolder(), "matchblade.yaml");
  writeFileSync(file, `server:\n  ${server}\n`);
  return loadSettings({ file });
}
const event = (rest: string, start = "2027-03-05 18:00") => `events: { cup: { name: Cup, start: ${start}, ${rest} } }`;

test.each([
  ["America/Sao_Paulo", "2027-03-05 18:00", "2027-03-07", "2027-03-05T21:00Z", "2027-03-08T03:00Z"],
  // The clocks go forward, so that 02:30 never comes, and later back, so that it comes twice.
  ["Europe/Berlin", "2027-03-28 02:30", "2027-10-31T02:30", "2027-03-28T01:30Z", "2027-10-31T00:30Z"],
  // This day has no midnight, and lasts 23 hours.
  ["America/Santiago", "2026-09-06", "2026-09-06", "2026-09-06T04:00Z", "2026-09-07T03:00Z"],
  ["UTC", "2027-03-05 9:00", "2027-03-31 24:00", "2027-03-05T09:00Z", "2027-04-01T00:00Z"],
  ["asia/kathmandu", "2027-12-31", "2027-12-31", "2027-12-30T18:15Z", "2027-12-31T18:15Z"],
])("in %s, from %s to %s", (zone, start, end, from, to) => {
  expect(periodOf(start, end, zone)).toEqual({ startMs: Date.parse(from), endMs: Date.parse(to) });
});

test.each([
  ["timeZone: Mars/Olympus", /server.timeZone.*such as America/s],
  ["timeZone: BST", /server.timeZone.*such as America/s],
  [event("end: 2027-02-30, boss: brood"), /cup.end.*Give a date/s],
  [event("end: 2027-03-07, boss: brood", "2027-03-05T18:00+02:00"), /cup.start.*timeZone gives the zone/s],
  [event("end: 2027-03-05 18:00, boss: brood"), /cup.end.*after the start/s],
  [event("end: 2027-03-07 24:30, boss: brood"), /cup.end.*Give a date/s],
  // The clocks skip 02:30, which so becomes 03:30.
  [`timeZone: Europe/Berlin\n  ${event("end: 2027-03-28 03:15, boss: brood", "2027-03-28 02:30")}`, /after the start/],
  [`timeZone: Mars/Olympus\n  ${event("end: 2027-03-07, boss: brood")}`, /server.timeZone.*such as America/s],
  [event("boss: brood"), /cup.end.*missing/s],
  [event("end: 2027-03-07"), /either a boss or/],
  [event("end: 2027-03-07, boss: brood, gauntlet: true"), /either a boss or/],
])("%s is refused", (server, message) => {
  expect(() => load(server)).toThrow(message);
});

test.each([
  ["boss: Brood, pacts: [Short_Fuses]", []],
  ["boss: lich", [expect.stringMatching(/yaml:2.*left out. No boss is called "lich"/s)]],
  ["gauntlet: yes, pacts: [doom]", [expect.stringContaining('No pact is called "doom"')]],
  ["boss: practice", [expect.stringContaining("has no leaderboard")]],
])("an event with %s is checked against the rules", (rest, warnings) => {
  expect(load(event(`end: 2027-03-07, ${rest}`)).warnings).toEqual(warnings);
});
