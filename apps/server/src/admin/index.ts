/** The shapes of the admin API's answers, for programs that call it. */
export type { PersonalData } from "../moderation/personal-data.ts";
export type { ActionName } from "./actions.ts";
export { playersTables, stillCounting } from "./players-tables.ts";
export type { PlayersView } from "./players-view.ts";
export type { ActionOutcome } from "./requests.ts";
export type * from "./views.ts";
