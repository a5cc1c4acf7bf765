import { guestIdOf } from "@matchblade/protocol";
import { Outcome } from "@matchblade/sim";
import { waitFor } from "@matchblade/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { type Player, useServer } from "../../testing/test-server.ts";

const site = useServer();

const openRaid = (difficulty: "easy" | "normal" | "hard") => site.join({ create: "public" }, { difficulty });
const difficultyOf = ({ link }: Player) => link.state.difficulty;

/** Gives a guest's token, once the raid that they ended so is in their record. */
async function guestWho(outcome: Outcome) {
  const [player] = await site.fight(1, { bossId: "gardener" });
  const { token, state } = player.link;
  site.raidOf(player).outcome = outcome;
  await waitFor("the record", () => site.server.store.ask("raidSummary", state.fightId));
  return token;
}

function answerRecordsWith(answer: (question: string) => Promise<unknown>) {
  const ask = vi.spyOn(site.server.store, "ask").mockImplementation(answer as never);
  onTestFinished(() => ask.mockRestore());
  return ask;
}

test("guests with no win play together on easy, though harder raids have room", async () => {
  const token = await guestWho(Outcome.Wiped);
  await Promise.all([openRaid("normal"), openRaid("hard")]);
  const [fresh, beaten] = await Promise.all([site.join("quick"), site.join("quick", { token })]);
  expect(difficultyOf(fresh)).toBe("easy");
  expect(beaten.link.raidId).toBe(fresh.link.raidId);
});

test("a guest with a win opens a normal raid, and joins a normal one before an easy or a hard one", async () => {
  const token = await guestWho(Outcome.Victory);
  // Read beforehand, since on a busy machine the answer could miss its deadline.
  const hasWon = await site.server.store.ask("hasWon", guestIdOf(token));
  const ask = answerRecordsWith(async (question) => (question === "hasWon" ? hasWon : undefined));
  expect(difficultyOf(await site.join("quick", { token }))).toBe("normal");
  expect(ask).toHaveBeenCalledWith("hasWon", guestIdOf(token));
  site.clear();
  for (const difficulty of ["hard", "easy", "normal"] as const) {
    await openRaid(difficulty);
    const player = await site.join("quick", { token });
    expect(difficultyOf(player)).toBe(difficulty);
    site.roomOf(player).unseat(guestIdOf(token), "replaced");
  }
});

test("a newcomer gets the easiest raid that there is when no other can be opened", async () => {
  site.set({ server: { maxRaids: 2 } });
  await Promise.all([openRaid("hard"), openRaid("normal")]);
  expect(difficultyOf(await site.join("quick"))).toBe("normal");
});

test.each([
  ["fails", () => Promise.reject(new Error("disk I/O error"))],
  ["never answers", () => new Promise(() => {})],
])("a database that %s does not keep a guest out", async (_, answer) => {
  const [{ link }] = await site.lobby(1);
  answerRecordsWith(answer);
  expect(difficultyOf(await site.join("quick", { token: link.token }))).toBe("easy");
});

test.each([{ difficulty: "hard" }, { loadTest: "mixed" }] as const)(
  "quick play with %o pays no heed to levels",
  async (options) => {
    const first = await site.join("quick", options);
    expect(difficultyOf(first)).toBe("difficulty" in options ? options.difficulty : "normal");
    first.link.send("choose", { difficulty: "normal" });
    await waitFor("the choice", () => difficultyOf(first) === "normal");
    expect((await site.join("quick", options)).link.raidId).toBe(first.link.raidId);
  },
);
