import { expect, test } from "vitest";
import { formatRecoveryCode, parseRecoveryCode } from "./recovery-codes.ts";

const CODE = "01ABCDEFGHJKMNPQRSTV";
const SHOWN = "01AB-CDEF-GHJK-MNPQ-RSTV";

test("a code is shown in groups of four", () => expect(formatRecoveryCode(CODE)).toBe(SHOWN));

test.each([
  SHOWN,
  "oLab cdef ghjk mnpq rstv",
  '\uFEFF "OIAB–CDEF—GHJK_MNPQ.RSTV"\r\n',
  "０１ＡＢ-CDEF-GHJK-\nMNPQ-\u200BRSTV",
  `https://game.test/recover/#/recover/${SHOWN}`,
  `<http://game.test:2567/#/RECOVER/${CODE.toLowerCase()}/>.`,
  `Mine is https://game.test/#/recover/${SHOWN}, keep it`,
  `game.test/#/recover/${SHOWN}?from=mail`,
  "https://game.test/%23%2Frecover%2F01AB%20CDEF%20GHJK%20MNPQ%20RSTV",
])("%j is read", (typed) => expect(parseRecoveryCode(typed)).toBe(CODE));

test.each(["", "ABCD-EFGH", SHOWN.slice(1), `${SHOWN}0`, SHOWN.replace("V", "U"), "https://game.test/#/raid/ABCDEFGH"])(
  "%j is no code",
  (typed) => expect(parseRecoveryCode(typed)).toBeUndefined(),
);
