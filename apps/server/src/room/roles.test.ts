import { Outcome, ROLES } from "@matchblade/sim";
import { waitFor } from "@matchblade/testing";
import { expect, test } from "vitest";
import { begin, type Player, useServer } from "../../testing/test-server.ts";
import { removeMember } from "../party/seats.ts";

const site = useServer();

const shownRoles = ({ link }: Player) => link.state.seats.map(({ role }) => role);
const playedRoles = (player: Player) => site.raidOf(player).fighters.map(({ role }) => ROLES[role]);
const shows = (player: Player, roles: string[]) => expect.poll(() => shownRoles(player)).toEqual(roles);

test("the lobby shows the roles that will be played: each player's choice, and for the rest what is lacking", async () => {
  const [host, friend] = await site.lobby(2, { bots: true });
  await shows(host, [...ROLES]);
  friend.link.send("role", { role: "bulwark" });
  await shows(host, ["sapper", "bulwark", "weaver", "mender"]);
  host.link.send("role", { role: "bulwark" });
  host.link.send("role", { role: "wizard" as never });
  await waitFor("the refusal", () => host.messages.some(({ type }) => type === "notice"));
  await shows(host, ["bulwark", "bulwark", "sapper", "weaver"]);
  await begin([host, friend]);
  expect(playedRoles(host)).toEqual(shownRoles(host));
});

test("an empty seat has no role, and players keep theirs as they close ranks", async () => {
  const [first, second, third] = await site.lobby(3);
  third.link.send("role", { role: "mender" });
  await first.link.leave();
  await shows(third, ["", "bulwark", "mender", ""]);
  await begin([second, third]);
  expect(playedRoles(third)).toEqual(["bulwark", "mender"]);
});

test("latecomers take a bot of their role if there is one, and choices outlast a restart into the rematch", async () => {
  const [host] = await site.fight(1, { bots: true, role: "mender", bossId: "gardener" });
  const { raidId } = host.link;
  const roles = ["mender", "bulwark", "sapper", "weaver"];
  const lucky = await site.join({ raidId }, { role: "weaver" });
  const unlucky = await site.join({ raidId }, { role: "mender" });
  expect([lucky.link.seat, unlucky.link.seat]).toEqual([3, 1]);
  expect(shownRoles(unlucky)).toEqual(roles);

  for (const { link } of [host, lucky, unlucky]) link.abandon();
  await site.server.close();
  await site.start();
  const players = await Promise.all(
    [host, lucky, unlucky].map(({ link: { token } }) => site.join({ raidId }, { token })),
  );
  const [back] = players;
  await waitFor("the fight", () => back.link.state.stage === "fighting");
  expect([shownRoles(back), playedRoles(back)]).toEqual([roles, roles]);

  site.raidOf(back).outcome = Outcome.Wiped;
  await waitFor("the results", () => back.link.state.stage === "results");
  expect(back.link.state.results.map(({ role }) => role)).toEqual(roles);
  const { fightId } = back.link.state;
  const record = await waitFor("the record", () => site.server.store.ask("raidSummary", fightId));
  expect(record.fighters.map(({ role }) => role)).toEqual(roles);

  await begin(players);
  expect(playedRoles(back)).toEqual(["mender", "mender", "bulwark", "weaver"]);
});

test("a link that comes back after its seat was given up asks for its latest role", async () => {
  const [host, friend] = await site.lobby(2);
  friend.link.send("role", { role: "mender" });
  await shows(host, ["bulwark", "mender", "", ""]);
  const { party } = site.roomOf(host);
  friend.link.cut();
  removeMember(party, site.server.services, party.players[1]!);
  await waitFor("the rejoin", () => party.players[1]?.session);
  expect(party.players[1]!.role).toBe("mender");
});
