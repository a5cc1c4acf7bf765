/** A module of its own, so that a page loads zod only when it meets a server of release 1. */
export { upgradeRules } from "@matchblade/sim";
