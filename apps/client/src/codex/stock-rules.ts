/** A file of its own, so that the rules and their schema are fetched only when the codex is opened outside a raid. */
export { defaultRules } from "@matchblade/sim";
