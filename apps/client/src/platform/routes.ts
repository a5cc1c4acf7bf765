import { serverBase } from "@matchblade/protocol/link";
import { signal } from "@preact/signals";
import { serverInfo } from "../api/server.ts";

/** Screens live in the fragment, so that any path prefix serves them all from one page. */
export interface Route {
  screen: string;
  /** A raid's or a replay's id, or "". */
  id: string;
  /** A number that changes at every navigation, even to the same address, so that the screen starts afresh. */
  arrival: number;
}

let arrivals = 0;

function readRoute(): Route {
  const [, screen = "", id = ""] = /^#\/([a-z]+)\/?([\w-]*)/i.exec(location.hash) ?? [];
  return { screen: screen.toLowerCase(), id, arrival: ++arrivals };
}

export const route = signal(readRoute());

/** Starts the present screen again. */
export function retry(): void {
  route.value = readRoute();
}

let onBack: (() => void) | undefined;
let isUndoingBack = false;

/** Until the returned function is called, Back is undone and calls `listener`. */
export function holdRoute(listener: () => void): () => void {
  // Push a second entry for this address, so that Back stays in this page even if an invite link opened it.
  if (!history.state?.isHeld) history.pushState({ ...history.state, isHeld: true }, "");
  onBack = listener;
  return () => {
    if (onBack === listener) onBack = undefined;
  };
}

/** Marks the history entry as visited. An entry with no mark was made by a link or a typed address, and not by Back. */
function markVisited(followsScreen: boolean): void {
  if (history.state === null) history.replaceState({ followsScreen }, "");
}

markVisited(false);
addEventListener("popstate", ({ state }) => {
  isUndoingBack = onBack !== undefined && state !== null;
  markVisited(true);
  if (!isUndoingBack || state.isHeld) return;
  // Each step fires this event again, up to the held entry. Chromium would let Back skip an entry that was pushed now.
  history.forward();
  onBack?.();
});
addEventListener("hashchange", () => isUndoingBack || retry());
// A link to the address already shown changes no hash, yet the player expects a fresh start.
addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("a")?.href === location.href) retry();
});

export const HOME = "#/";

export function goTo(hash: string): void {
  if (location.hash === hash) retry();
  else location.hash = hash;
}

/** Returns to the screen that opened this one, or goes home if a link from elsewhere did. */
export function goBack(): void {
  if (history.state?.followsScreen) history.back();
  else goTo(HOME);
}

/** A link to share. It uses the server's invite address, since this page's may be localhost. */
export function linkTo(hash: string): string {
  const inviteUrl = serverInfo.value?.inviteUrl;
  return (inviteUrl ? serverBase(inviteUrl).href : location.origin + location.pathname) + hash;
}

export function isLoopback(address: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(address).hostname);
}
