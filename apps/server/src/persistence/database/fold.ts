/** A name without its letter case and accents. The result is stored, because SQLite knows the case only of ASCII. */
export function fold(name: string): string {
  return name
    .toWellFormed()
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}\0]/gu, "")
    .toLowerCase();
}
