import type { JSX } from "preact";
import { findLinks } from "../platform/find-links.ts";

/** The host's own words, whose links can be clicked. A new tab keeps the player's seat. Never give it a player's text. */
export function HostText({ text }: { text: string }): JSX.Element {
  return (
    <>
      {findLinks(text).map(({ text, href }, place) =>
        href ? (
          <a key={place} href={href} target="_blank" rel="noopener noreferrer">
            {text}
          </a>
        ) : (
          text
        ),
      )}
    </>
  );
}
