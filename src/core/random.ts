import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** A source of chance. The engine has none of its own: every host hands one in. */
export interface Random {
  /** A whole number from 0 to `count - 1`, each as likely as the others. */
  below(count: number): number;
  /** A number from 0 up to, but not including, 1. */
  fraction(): number;
}

const WORD = 2 ** 32;

/** A repeatable source. One seed has many unrelated streams, such as one for each fight. */
export function seededRandom(seed: number, stream = 0): Random {
  const low = scramble(scramble(seed) + Math.floor(seed / WORD));
  const high = scramble(stream ^ scramble(low));
  const generator = xoroshiro128plusFromState([
    scramble(low + high),
    scramble(low ^ ~high),
    high,
    scramble(high) | 1,
  ]);
  return {
    below: (count) => uniformInt(generator, 0, count - 1),
    fraction: () => (generator.next() >>> 0) / WORD,
  };
}

/** A source that draws on the platform's secure generator: pass `crypto`. */
export function secureRandom(crypto: {
  getRandomValues(words: Uint32Array<ArrayBuffer>): unknown;
}): Random {
  const words = new Uint32Array(1);
  const word = (): number => {
    crypto.getRandomValues(words);
    return words[0] ?? 0;
  };
  return {
    below(count) {
      // Words past the last whole multiple of `count` would favour the low numbers.
      const fair = WORD - (WORD % count);
      let drawn = word();
      while (drawn >= fair) drawn = word();
      return drawn % count;
    },
    fraction: () => word() / WORD,
  };
}

/** Spreads nearby numbers far apart, so that seeds 1 and 2 share nothing. */
export function scramble(number: number): number {
  let bits = (number + 0x9e3779b9) | 0;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** The place of one of some chances that add up to 1. */
export function drawFrom(chances: ArrayLike<number>, random: Random): number {
  let left = random.fraction();
  let drawn = 0;
  for (let place = 0; place < chances.length && left >= 0; place++) {
    const chance = chances[place] ?? 0;
    if (chance > 0) drawn = place;
    left -= chance;
  }
  return drawn;
}

/** Always gives the middle, so that a guess at what is hidden is the usual thing. */
export const NO_GUESSING: Random = { below: (count) => (count - 1) >> 1, fraction: () => 0.5 };
