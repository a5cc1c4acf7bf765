import { type Signal, signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { gemIcon } from "../content/icons.ts";
import { isTyping } from "../controls/controls.ts";
import { t } from "../language/text.ts";
import { goTo, HOME } from "../platform/routes.ts";
import { useWindowEvent } from "../platform/window-event.ts";
import { Glyph } from "./glyph.tsx";

const FLOOR_COLUMNS = 17;
const FLOOR_TILES = Array.from({ length: FLOOR_COLUMNS * 6 }, (_, tile) => tile);

/** The gem floor, running away to a horizon behind every menu. */
export function Backdrop(): JSX.Element {
  return (
    <div class="backdrop" aria-hidden="true">
      <div class="backdrop-floor">
        {FLOOR_TILES.map((tile) => (
          <img key={tile} src={gemIcon(1 + ((tile * tile + 3 * tile + (tile >> 2)) % 5))} alt="" />
        ))}
      </div>
    </div>
  );
}

/** Gives the focus to an element as its screen opens, so that Enter or a gamepad's A does the obvious thing. */
export function useFirstFocus<Element extends HTMLElement>(): { current: Element | null } {
  const element = useRef<Element>(null);
  useEffect(() => {
    if (!isTyping()) element.current?.focus({ preventScroll: true });
  }, []);
  return element;
}

interface PageProps {
  title: string;
  class?: string;
  backLabel?: string;
  /** Buttons to show beside the title. */
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export function Page({ title, class: kind = "", backLabel, tools, children }: PageProps): JSX.Element {
  // Escape does not leave a page with its own back label, since leaving a lobby gives up the seat.
  useWindowEvent("keydown", ({ key }) => key === "Escape" && backLabel === undefined && goTo(HOME));
  return (
    <main class={`page ${kind}`}>
      <Backdrop />
      <header>
        <a class="button" href={HOME}>
          <Glyph name="back" />
          {backLabel ?? t("Home")}
        </a>
        <h1>{title}</h1>
        <div class="row">{tools}</div>
      </header>
      {children}
    </main>
  );
}

export function Busy({ text }: { text: string }): JSX.Element {
  return (
    <main class="page busy">
      <Backdrop />
      <i class="spinner" />
      <h1 aria-live="polite">{text}</h1>
      <a class="button" href={HOME}>
        {t("Cancel")}
      </a>
    </main>
  );
}

export interface Loaded<Value> {
  value?: Value;
  error?: Error;
}

/** Loads whenever an input changes. It is empty meanwhile, and never holds a reply for earlier inputs. */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: readonly unknown[]): Signal<Loaded<Value>> {
  const loaded = useMemo(() => signal<Loaded<Value>>({}), inputs);
  useEffect(() => {
    function settle(result: Loaded<Value>): void {
      loaded.value = result;
    }
    load().then(
      (value) => settle({ value }),
      (error: Error) => settle({ error }),
    );
  }, [loaded]);
  return loaded;
}
