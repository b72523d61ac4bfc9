export const USUAL_RULES = 'the default options';

/** Such as `the default options`, or `these house rules: a wound spoils a shot`. */
export const rulesInWords = (rules: readonly string[]): string =>
  rules.length === 0 ? USUAL_RULES : `these house rules: ${rules.join('; ')}`;
