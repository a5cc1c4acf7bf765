// biome-ignore lint/style/noRestrictedImports: a program must get exactly the rules that the server would load.
import { chooseFile, loadPack, loadSettings } from "@matchblade/server/settings";
import type { Rules } from "@matchblade/sim";

/**
 * The rules that `simulate` plays by: those of the working folder's settings and packs. `path` names another settings
 * file, or the folder or zip of one pack. Throws on a mistake in any of them.
 */
export function loadRules(path?: string): Rules {
  const { env } = process;
  const { settings } = (path && loadPack(path)) || loadSettings({ file: chooseFile(path, env), env });
  if (settings.packProblems.length > 0) throw new Error(settings.packProblems.join("\n"));
  return settings.rules;
}
