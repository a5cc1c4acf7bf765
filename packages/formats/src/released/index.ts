/** Default rules exactly as releases had them. These files never change. They are large, so the client does not import them. */
import current from "./rules-0.3.0.json" with { type: "json" };
import classic from "./rules-0.3.0-classic.json" with { type: "json" };

type Table = Record<string, unknown>;

export const RULES_OF_0_3: Record<"current" | "classic", Table> = { current, classic };
export { HASHED_SEASON, hashedLabel } from "./seasons.ts";
