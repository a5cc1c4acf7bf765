import { writeFileSync } from "node:fs";
import { PROTOCOL_VERSION } from "../packages/protocol/src/version.ts";
import { describeWire, RECORD_PATH } from "../packages/protocol/testing/describe-wire.ts";

writeFileSync(RECORD_PATH, describeWire());
console.log(
  `Recorded protocol ${PROTOCOL_VERSION}. If a release already speaks it, undo this and raise PROTOCOL_VERSION.`,
);
