import { lchownSync, lstatSync, statSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";

/**
 * What root creates in a server's folder would be out of the server's reach. This gives those paths, and the folders
 * between them and `folder`, to the user who owns that folder or else its database.
 */
export function giveToFolderOwner(folder: string, paths: string[]): void {
  if (process.getuid?.() !== 0) return;
  const owner = [folder, join(folder, "matchblade.db")]
    .map((path) => statSync(path, { throwIfNoEntry: false }))
    .find((found) => found && found.uid !== 0);
  if (!owner) return;
  for (const made of paths) {
    for (let path = resolve(made); path.startsWith(resolve(folder) + sep); path = dirname(path)) {
      if (lstatSync(path, { throwIfNoEntry: false })?.uid === 0) lchownSync(path, owner.uid, owner.gid);
    }
  }
}
