import { retiredVariable } from "@matchblade/formats";
import { distance } from "fastest-levenshtein";
import { emptyLayer, type Layer, SettingsError } from "./problems.ts";
import { readScalar } from "./scalars.ts";
import { fold, namedSettings, nearestName, type Path, pathName, type Shape, setAt, shapeAt } from "./shape.ts";
import { readText } from "./text.ts";

/** Variables of the launcher and the tests. */
const NOT_SETTINGS = /^MATCHBLADE_(CONFIG$|CACHE$|SIGNAL_ECHOES$|TEST_)/;
/** Variables that Kubernetes sets for a service called matchblade, matchblade-redis or the like. */
const SERVICE_LINK = /^\w+_(SERVICE_(HOST|PORT\w*)=|PORT_\d+_(TCP|UDP|SCTP)\w*=|PORT=(tcp|udp|sctp):\/\/)/;

/** `server.cluster.redisUrl` is `MATCHBLADE_CLUSTER_REDIS_URL`; `rules.board.width` is `MATCHBLADE_RULES_BOARD_WIDTH`. */
export function variableName(path: readonly string[]): string {
  const words = path[0] === "server" ? path.slice(1) : path;
  return ["MATCHBLADE", ...words.map((word) => word.replace(/(?<=[a-z\d])[A-Z]/g, "_$&").toUpperCase())].join("_");
}

const VARIABLES = namedSettings()
  .filter(({ path, shape }) => path.length > 1 && shape.type !== "object" && shape.items?.type !== "object")
  .map((setting) => ({ ...setting, name: variableName(setting.path) }));

/**
 * An unknown variable is only a warning, since other programs share the environment. A misspelt secret is an error,
 * since the server would otherwise start with no password, or on another database.
 */
export function readVariableLayer(env: NodeJS.ProcessEnv, warn: (warning: string) => void): Layer {
  const layer = emptyLayer();
  for (const [name, text] of Object.entries(env)) {
    // Compose turns a variable that is not set into an empty one.
    if (!/^MATCHBLADE_/i.test(name) || NOT_SETTINGS.test(name) || SERVICE_LINK.test(`${name}=${text}`) || !text)
      continue;
    const direct = variableCalled(name);
    const inFile = /_FILE$/i.test(name) ? variableCalled(name.slice(0, -"_FILE".length)) : undefined;
    const instead = retiredVariable(name);
    if (instead) {
      warn(`${name} is retired, and ignored. ${instead}`);
    } else if (direct) {
      readInto(layer, name, direct.path, text.replace(/\r$/, ""));
    } else if (inFile?.shape.secret) {
      readInto(layer, name, inFile.path, readSecret(name, text));
    } else {
      const near = nearestName(
        name.slice("MATCHBLADE_".length),
        VARIABLES.map((each) => each.name.slice("MATCHBLADE_".length)),
      );
      const hint = near ? ` Did you mean MATCHBLADE_${near}?` : "";
      if (isMisspeltSecret(name)) layer.problems.push({ where: name, message: `This is not a setting.${hint}` });
      else warn(`${name} is not a setting, and is ignored.${hint}`);
    }
  }
  return layer;
}

/** Flags by the dotted name of their `server` setting; each has the flag's spelling and its text. */
export type Flags = Record<string, { flag: string; text: string }>;

export function readFlagLayer(flags: Flags): Layer {
  const layer = emptyLayer();
  for (const [name, { flag, text }] of Object.entries(flags))
    readInto(layer, flag, ["server", ...name.split(".")], text);
  return layer;
}

function variableCalled(name: string): { path: string[]; shape: Shape } | undefined {
  const wanted = fold(name);
  return VARIABLES.find((each) => fold(each.name) === wanted || fold(`matchblade${each.path.join("")}`) === wanted);
}

function isMisspeltSecret(name: string): boolean {
  return VARIABLES.some(
    (each) =>
      each.shape.secret && [each.name, `${each.name}_FILE`].some((known) => distance(fold(known), fold(name)) <= 2),
  );
}

function readSecret(name: string, file: string): string {
  try {
    const secret = readText(file).trim();
    if (secret === "") throw new Error(`${file} is empty. Put the secret in it, or unset this variable.`);
    return secret;
  } catch (error) {
    throw new SettingsError([{ where: name, message: (error as Error).message }]);
  }
}

function readInto(layer: Layer, where: string, path: Path, text: string): void {
  const reading = readScalar(text, shapeAt(path) as Shape);
  if ("mistake" in reading) {
    layer.problems.push({ where, path, message: reading.mistake });
    return;
  }
  setAt(layer.values, path, reading.value);
  layer.origins.set(pathName(path), where);
}
