/** The screens that no way into a fight passes through. They are fetched together, when the first is opened. */
export { JourneyPage } from "./journey/journey-page.tsx";
export { Invitation, MembersOnly } from "./menus/invitation.tsx";
export { Leaderboards } from "./menus/leaderboards.tsx";
export { ProfilePage } from "./menus/profile.tsx";
export { RecoverPage } from "./menus/recovery.tsx";
export { ReplayScreen } from "./replay/replay-screen.tsx";
