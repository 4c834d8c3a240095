export type Random = ReturnType<typeof createSeededRandom>;

/** Creates a deterministic pseudorandom generator from `seed`. */
export function createSeededRandom(seed: number) {
  let [a, b, c] = [seed, 0x9e3779b9, 1];
  function next(): number {
    const sum = (a + b + c++) | 0;
    a = b ^ (b >>> 9);
    b = (Math.imul(sum, 0x2c1b3c6d) + ((b << 21) | (b >>> 11))) | 0;
    return (Math.imul(sum ^ (sum >>> 15), 0x297a2d39) >>> 0) / 2 ** 32;
  }
  for (let warmUpCount = 0; warmUpCount < 16; warmUpCount++) next();
  /** Returns an integer from `min` to `max`, inclusive. */
  const between = (min: number, max: number) => min + Math.floor(next() * (max - min + 1));
  return {
    next,
    between,
    maybe: (probability: number) => next() < probability,
    pick: <T>(values: readonly T[]): T => values[between(0, values.length - 1)],
  };
}
