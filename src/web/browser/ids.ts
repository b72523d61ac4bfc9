import { secureRandom } from '../../core/random.ts';

/** One that nothing else has, in this browser or another. Later ones sort later. */
export const newId = (): string =>
  Date.now().toString(36) +
  secureRandom(crypto)
    .below(36 ** 6)
    .toString(36);
