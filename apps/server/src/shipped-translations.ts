import { join } from "node:path";

/** The folder of the template and the game's own languages. This file is as deep in the package as the bundle is. */
export const SHIPPED_TRANSLATIONS = join(import.meta.dirname, "../../../translations");
