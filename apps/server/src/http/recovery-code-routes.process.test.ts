import { formatRecoveryCode, guestIdOf, MAX_CHOICES_BYTES } from "@matchblade/protocol";
import { waitFor } from "@matchblade/testing";
import { expect, onTestFinished, test } from "vitest";
import { onBothDatabases } from "../../testing/recovery/databases.ts";
import { withQueries } from "../../testing/recovery/node.ts";
import { TestServer, ticksPass } from "../../testing/test-server.ts";
import { DATA_TABLES } from "../persistence/database/tables.ts";

const WRONG = "0".repeat(20);

onBothDatabases((fresh) => {
  async function open() {
    const address = await fresh();
    const site = new TestServer({
      server: address.postgresUrl ? { cluster: { postgresUrl: address.postgresUrl } } : { dataDir: address.dataDir },
    });
    await site.start();
    onTestFinished(async () => {
      site.clear();
      await site.server.close();
    });
    async function ask(path: string, token: string, body?: object) {
      const response = await fetch(`${site.url}api/${path}`, {
        method: body ? "POST" : "GET",
        headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
        body: JSON.stringify(body),
      });
      expect(response.headers.get("cache-control")).toBe("no-store");
      return (await response.json()) as any;
    }
    return {
      site,
      address,
      ask,
      newGuest: async (): Promise<string> => (await site.reserve("create/raid")).token,
      recover: (code: unknown, token = "") => ask("recover", token, { code }),
      everyRow: () =>
        withQueries(address, async (queries) =>
          JSON.stringify(
            await Promise.all(DATA_TABLES.map((table) => queries.selectFrom(table).selectAll().execute())),
          ),
        ),
    };
  }

  test("replacing a code keeps the stored choices, unless it brings others", async () => {
    const { ask, newGuest, recover } = await open();
    const first = await ask("me/recovery", await newGuest(), { choices: { bindings: { leap: "KeyL" } } });
    const second = await ask("me/recovery", first.token, {});
    expect((await recover(second.code)).choices).toEqual({ bindings: { leap: "KeyL" } });
    const third = await ask("me/recovery", second.token, { choices: { role: "mender" } });
    expect((await recover(third.code)).choices).toEqual({ role: "mender" });
  });

  test("a code opens its profile however it is typed, until it is replaced or its guest is deleted", async () => {
    const { site, address, ask, newGuest, recover, everyRow } = await open();
    const [ada, other] = [await newGuest(), await newGuest()];
    for (const [token, raids] of [
      [ada, 1],
      [ada, 2],
      [other, 1],
    ] as const) {
      const [player] = await site.fight(1, { token, bossId: "gardener" });
      await ticksPass(player, 1);
      await player.link.leave();
      await waitFor(
        "the result",
        async () => (await site.server.store.ask("guestRecord", guestIdOf(token), 0)).profile.raids === raids,
      );
    }
    expect(await ask("me/recovery", ada)).toEqual({ madeAtMs: null });
    expect(await ask("me/choices", ada, { choices: { role: "bard" } })).toEqual({ kept: false });

    const first = await ask("me/recovery", ada, { choices: { name: "Ada", role: "sapper" } });
    expect(await ask("me/recovery", ada)).toEqual({ madeAtMs: first.madeAtMs });
    await ask("me/choices", ada, { choices: { role: "mender" } });
    const choices = { name: "Ada", role: "mender" };
    const typed = ` ${formatRecoveryCode(first.code).toLowerCase().replaceAll("-", " ")}\n`;
    expect(await recover(typed)).toEqual({ ...first, token: ada, name: "Ada", choices, raids: 2, displacedRaids: 0 });
    expect((await recover(typed, ada)).displacedRaids).toBe(0);
    expect((await recover(typed, other)).displacedRaids).toBe(1);

    const second = await ask("me/recovery", ada, { choices });
    expect((await recover(first.code)).textCode).toBe("noSuchRecoveryCode");
    expect((await recover(second.code)).token).toBe(second.token);
    const data = await ask("me/data", second.token);
    expect(data.recovery).toEqual({ madeAtMs: second.madeAtMs, choices });
    const written = JSON.stringify([await everyRow(), site.logs, site.events, data]);
    for (const { code } of [first, second]) expect(written).not.toContain(code);

    await site.server.store.bans.add({ guestId: guestIdOf(ada), reason: "" });
    expect((await site.reserve("create/raid", { token: (await recover(second.code)).token })).reason).toBe("banned");

    await ask("me/delete", second.token, {});
    expect((await recover(second.code)).textCode).toBe("noSuchRecoveryCode");
    expect((await ask("me/recovery", ada, {})).textCode).toBe("unknownGuest");
    expect(await withQueries(address, (queries) => queries.selectFrom("recovery_codes").selectAll().execute())).toEqual(
      [],
    );
  });

  test("bad input is named, and wrong guesses run out even when they come at once", async () => {
    const { site, ask, newGuest, recover } = await open();
    const token = await newGuest();
    const { code } = await ask("me/recovery", token, { choices: { name: "A\0da", long: "x".repeat(3000) } });
    expect((await ask("me/recovery", "forged.token", {})).textCode).toBe("unknownGuest");
    expect((await ask("me/recovery", token, { code: "ABCD" })).textCode).toBe("badRecoveryCode");
    expect((await ask("me/recovery", token, { choices: [] })).textCode).toBe("badChoices");
    expect((await ask("me/recovery", token, { choices: { a: "x".repeat(MAX_CHOICES_BYTES) } })).reason).toBe(
      "tooLarge",
    );
    expect((await ask("me/choices", token, { choices: { more: "x".repeat(3000) } })).reason).toBe("tooLarge");
    for (const typed of ["", "ABCD-EFGH", [code], null])
      expect((await recover(typed)).textCode).toBe("badRecoveryCode");

    site.set({ server: { limits: { wrongGuessesPerMinute: 3 } } });
    for (let count = 0; count < 4; count++) expect((await recover(code)).token).toBe(token);
    const guesses = await Promise.all([1, 2, 3, 4, 5].map(() => recover(WRONG)));
    expect(guesses.map(({ reason }) => reason).sort()).toEqual(["gone", "gone", "gone", "rateLimited", "rateLimited"]);
    expect((await recover(code)).reason).toBe("rateLimited");
    expect(await newGuest()).toBeDefined();
  });
});
