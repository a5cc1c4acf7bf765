/** An address with its scheme, or one that plainly is a site: `www.example.org` or `example.org/page`. */
const ADDRESS =
  /(?:https?:\/\/|(?<![\w@./-])(?:www\.|(?:[a-z\d-]+\.)+[a-z]{2,}\/))[^\s<>"«»“”\u3000-\u303f\uff01-\uff1f]+/gi;

/** Drops the punctuation of the sentence around an address. A bracket that the address opened is its own. */
function trimmed(found: string): string {
  const bare = found.replace(/[.,;:!?'’*\]]+$/, "");
  return bare.endsWith(")") && bare.split(")").length > bare.split("(").length ? trimmed(bare.slice(0, -1)) : bare;
}

/** Splits a text into its plain parts and its web addresses. An `href` is always http or https. */
export function findLinks(text: string): { text: string; href?: string }[] {
  const parts: { text: string; href?: string }[] = [];
  let done = 0;
  for (const { 0: found, index } of text.matchAll(ADDRESS)) {
    const address = trimmed(found);
    const href = /^https?:/i.test(address) ? address : `https://${address}`;
    parts.push({ text: text.slice(done, index) }, { text: address, href });
    done = index + address.length;
  }
  return [...parts, { text: text.slice(done) }];
}
