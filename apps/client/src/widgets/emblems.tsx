import type { JSX } from "preact";
import { pactIcon, relicIcon } from "../content/icons.ts";

interface EmblemProps {
  /** The picture's alternative text. Leave it out if the name is written beside the picture. */
  label?: string;
}

/** Two ems square, unless `--emblem-size` says otherwise. */
export function RelicIcon({ relic, label = "" }: EmblemProps & { relic: { effect: string } }): JSX.Element {
  return <img class="emblem" src={relicIcon(relic.effect)} alt={label} />;
}

export function PactIcon({ id, label = "" }: EmblemProps & { id: string }): JSX.Element {
  return <img class="emblem" src={pactIcon(id)} alt={label} />;
}
