/**
 * Reloads the page to fetch the server's present client, and returns whether it did. The address names the room and the
 * guest token is stored, so the new page rejoins by itself.
 *
 * It reloads only once until a join succeeds, so that a reload which does not help cannot loop. The mark is kept in the
 * history entry, which outlives a reload even where storage is blocked, and which a successful join replaces.
 */
export function reloadToUpdate(): boolean {
  if (history.state?.reloadedToUpdate) return false;
  history.replaceState({ ...history.state, reloadedToUpdate: true }, "");
  // A reload asks the server for the page even if a cache holds it, and scripts are named by their contents.
  location.reload();
  return true;
}
