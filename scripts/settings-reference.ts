// Rewrites the tables of docs/settings.md from the settings table.
import { readFileSync, writeFileSync } from "node:fs";
import { withReference } from "../apps/server/src/settings/reference.ts";

const page = new URL("../docs/settings.md", import.meta.url);
writeFileSync(page, withReference(readFileSync(page, "utf8")));
