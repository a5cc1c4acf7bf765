import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { describeWire, RECORD_PATH } from "../testing/describe-wire.ts";
import { PROTOCOL_VERSION } from "./version.ts";

test("the wire is as recorded", () => {
  const advice =
    `The wire has changed. If a release speaks protocol ${PROTOCOL_VERSION}, raise PROTOCOL_VERSION in version.ts. ` +
    "Then run `npm run record:wire`";
  expect(describeWire().split("\n"), advice).toEqual(readFileSync(RECORD_PATH, "utf8").split(/\r?\n/));
});
