import { signal } from '@preact/signals';
import { Star } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { samePick } from '../../core/ruleset.ts';
import { percent, uncertain } from '../../core/wording.ts';
import type { Advice, OptionScore } from '../../lab/coach/advice.ts';
import type { PickRequest } from '../../match/requests.ts';

/** The id of the request whose options are on the screen. One device may hold several. */
export const requestShown = signal<string | null>(null);

/** The coach's latest word on one request. */
export const adviceOn = signal<{ request: string; advice: Advice } | null>(null);

/** Best play makes a pick less often than this only to keep a foe honest. */
export const RARELY = 0.005;

export const scoreText = (score: number, { sampled }: Advice): string =>
  sampled ? percent(uncertain(score)).replace(/^(?=\d)/, '≈') : percent(score);

export const scoreOf = (
  request: PickRequest,
  option: number,
  { options }: Advice,
): OptionScore | undefined => {
  const pick = request.options[option]?.pick;
  return pick && options.find((known) => samePick(known.pick, pick));
};

/** It keeps its room while it waits, so that no option moves under a thumb. */
export function OptionAdvice(props: { request: PickRequest; option: number }): JSX.Element {
  const { request, option } = props;
  useEffect(() => {
    requestShown.value = request.id;
  }, [request.id]);
  const advice = adviceOn.value?.request === request.id ? adviceOn.value.advice : undefined;
  const known = advice && scoreOf(request, option, advice);
  if (!advice || !known) return <span class="advice" aria-hidden="true" />;
  const isBest = (known.share ?? 0) >= RARELY;
  return (
    <span class={isBest ? 'advice best' : 'advice'}>
      {isBest && <Star size={11} role="img" aria-label="Best play:" />}
      {scoreText(known.score, advice)} to win
    </span>
  );
}
