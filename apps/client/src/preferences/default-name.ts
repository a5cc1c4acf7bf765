const TRAITS = ["Bold", "Swift", "Sly", "Grim", "Merry", "Stout", "Keen", "Wild", "Lucky", "Dusky", "Rusty", "Noble"];
const BEASTS = ["Otter", "Raven", "Badger", "Lynx", "Heron", "Newt", "Stoat", "Moth", "Boar", "Wren", "Hare", "Toad"];

function pick(words: readonly string[]): string {
  return words[Math.floor(Math.random() * words.length)];
}

/** A name to start with, so that an invite link needs no form. */
export function defaultName(): string {
  return `${pick(TRAITS)} ${pick(BEASTS)}`;
}
