/** Defaults exactly as releases had them. These files never change. */
import current from "./rules-0.3.0.json" with { type: "json" };
import classic from "./rules-0.3.0-classic.json" with { type: "json" };
import server from "./server-0.3.0.json" with { type: "json" };
import first from "./settings-0.1.0.json" with { type: "json" };

export const SETTINGS_OF_0_1: object = first;

/** 0.2.0 had the same values as 0.3.0, and fewer keys. */
export const SERVER_OF_0_3: object = server;
export const RULES_OF_0_3: Record<"current" | "classic", object> = { current, classic };
