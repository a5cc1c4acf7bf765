/** The state of a small fast counting generator (sfc32), as plain data that can be saved. */
export interface Random {
  a: number;
  b: number;
  c: number;
  counter: number;
}

export function createRandom(seed: number): Random {
  const random = { a: 0x6d617463, b: seed | 0, c: Math.floor(seed / 0x1_0000_0000) | 0, counter: 1 };
  // Neighbouring seeds give similar first outputs.
  for (let round = 0; round < 16; round++) randomShare(random);
  return random;
}

/** In [0, 1). */
export function randomShare(random: Random): number {
  const output = (random.a + random.b + random.counter) | 0;
  random.counter = (random.counter + 1) | 0;
  random.a = random.b ^ (random.b >>> 9);
  random.b = (random.c + (random.c << 3)) | 0;
  random.c = (((random.c << 21) | (random.c >>> 11)) + output) | 0;
  return (output >>> 0) / 0x1_0000_0000;
}

/** Both ends included. */
export function randomWhole(random: Random, min: number, max: number): number {
  return min + Math.floor(randomShare(random) * (max - min + 1));
}

export function randomPick<Entry>(random: Random, entries: readonly Entry[]): Entry {
  return entries[randomWhole(random, 0, entries.length - 1)];
}
