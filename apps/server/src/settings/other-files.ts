/** Reads a file that is not the server's own, such as a load plan, as strictly and as helpfully as a settings file. */
import { z } from "zod";
import { readFileLayer } from "./file.ts";
import { problemOf } from "./issues.ts";
import { SettingsError } from "./problems.ts";
import { type Path, pathName, type Shape } from "./shape.ts";
import { readText } from "./text.ts";

export interface CheckedFile<Values> {
  values: Values;
  /** Words a mistake that the caller finds later, with the line on which the value was written. */
  describe(path: Path, message: string): string;
}

/** `version` is the newest format that the schema describes. Throws a `SettingsError` that lists every mistake. */
export function readCheckedFile<Values>(file: string, schema: z.ZodType<Values>, version: number): CheckedFile<Values> {
  const shape = z.toJSONSchema(schema, { io: "input", target: "draft-7" }) as unknown as Shape;
  const { values, origins, problems } = readFileLayer(readText(file), file, shape, version);
  if (problems.length > 0) throw new SettingsError(problems);
  const whereIs = (path: Path): string =>
    path.length === 0 ? file : (origins.get(pathName(path)) ?? whereIs(path.slice(0, -1)));
  const { data, error } = schema.safeParse(values);
  if (error) {
    const pathOf = (issue: z.core.$ZodIssue): Path => issue.path as Path;
    throw new SettingsError(
      error.issues.map((each) => problemOf(each, pathOf(each), values, whereIs(pathOf(each)), shape)),
    );
  }
  return {
    values: data,
    describe: (path, message) => new SettingsError([{ where: whereIs(path), path, message }]).message,
  };
}
