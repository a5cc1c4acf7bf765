/** `npm run record:wire`: records the newest protocol's wire for `packages/protocol/src/recorded-wire.test.ts`. */
import { writeFileSync } from "node:fs";
import { PROTOCOL_VERSION } from "../packages/protocol/src/versions.ts";
import { currentCode, describeWire, recordPath } from "../packages/protocol/testing/describe-wire.ts";

writeFileSync(recordPath(PROTOCOL_VERSION), `${describeWire(currentCode(PROTOCOL_VERSION)).join("\n")}\n`);
console.log(
  `Recorded protocol ${PROTOCOL_VERSION}. If a release already speaks it, undo this and raise PROTOCOL_VERSION.`,
);
