import { GraduationCap } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { at, sum } from '../../core/lists.ts';
import { counted, percent } from '../../core/wording.ts';
import type { Advice } from '../../lab/coach/advice.ts';
import { wilsonInterval } from '../../lab/interval.ts';
import type { PickRequest } from '../../match/requests.ts';
import { useJob } from '../jobs/use-job.ts';
import { askedAhead } from '../table/advice.ts';
import { sidesOf } from '../table/board/sides.ts';
import type { TableSession } from '../table/session.ts';
import { adviceOn, RARELY, requestShown, scoreOf, scoreText } from './option-advice.tsx';
import { runner } from './runner.ts';
import { inWholePoints } from './shares.ts';

/** Steps that follow each other faster than this, as bots' do, are not worth a thought each. */
const PAUSE_MS = 80;

export function CoachPanel({ session }: { session: TableSession }): JSX.Element {
  const { view, requests, behind } = session.snapshot.value;
  // A move that is being played back is no position of the rules, so the last advice stands.
  const position = useRef(view.fight);
  const ahead = askedAhead.value;
  if (!behind) position.current = ahead?.fight ?? view.fight;
  const inSight = new Set(view.fight.fighters.map(({ name }) => name));
  const picks = requests
    .filter((open) => open.type === 'pick')
    .filter(({ fighter }) => inSight.has(fighter));
  const request =
    ahead?.request ??
    picks.find(({ id }) => id === requestShown.value) ??
    picks.find(({ answered }) => !answered);
  const job = useJob(
    runner,
    'advise',
    { view: position.current, fighter: request?.fighter },
    PAUSE_MS,
  );
  const { output, latest, error } = job;
  useEffect(() => {
    adviceOn.value = request && output ? { request: request.id, advice: output } : null;
    return () => {
      adviceOn.value = null;
    };
  }, [request?.id, output]);

  const sides = sidesOf(view.fight.fighters);
  // An earlier answer may know of a side that has since been hidden.
  const scores = latest?.sides.filter(({ side }) => sides.has(side)) ?? [];
  const shares = inWholePoints(scores.map(({ score }) => score));
  return (
    <section class="card stack coach" aria-label="Coach" aria-busy={job.status === 'running'}>
      <p class="row apart coach-head">
        <span class="eyebrow">
          <GraduationCap size={16} aria-hidden /> Chance to win
        </span>
        <span class="muted">{error?.message ?? (latest ? methodOf(latest) : 'Thinking…')}</span>
      </p>
      <div class={output ? 'meter coach-meter' : 'meter coach-meter stale'} aria-hidden="true">
        {scores.map(({ side, score }) => (
          <span key={side} style={{ ...sides.get(side)?.style, flexGrow: 100 * score }} />
        ))}
      </div>
      <ul class="row apart coach-sides">
        {latest &&
          scores.map(({ side }, place) => (
            <li key={side} style={sides.get(side)?.style}>
              {side} <b>{scoreText(at(shares, place), latest)}</b>
            </li>
          ))}
      </ul>
      {request?.secret && output && <BestMix request={request} advice={output} />}
    </section>
  );
}

function methodOf({ sampled }: Advice): string {
  if (sampled === null) return 'Exact, with best play';
  const fights = sampled.fightsAnOption || sampled.fights;
  const [low, high] = wilsonInterval(0.5, fights);
  const calledOff = sampled.calledOff > 0 ? `, ${percent(sampled.calledOff)} called off` : '';
  return `Sampled: ${counted(fights, 'bot fight')}, ±${Math.ceil(50 * (high - low))}%${calledOff}`;
}

/** No one sealed pick is right: a foe who could count on it would punish it. */
function BestMix({
  request,
  advice,
}: {
  request: PickRequest;
  advice: Advice;
}): JSX.Element | null {
  const mix = request.options.flatMap(({ label }, option) => {
    const share = scoreOf(request, option, advice)?.share ?? 0;
    return share >= RARELY ? [{ label, share }] : [];
  });
  if (mix.length === 0) return null;
  mix.sort((one, other) => other.share - one.share);
  const total = sum(mix.map(({ share }) => share));
  const shares = inWholePoints(mix.map(({ share }) => share / total));
  return (
    <p class="row coach-mix">
      <span class="muted">
        Best {mix.length > 1 ? 'mix' : 'pick'} for {request.fighter}
      </span>
      {mix.map(({ label }, place) => (
        <span key={label} class="chip">
          {mix.length > 1 ? `${label}: ${percent(at(shares, place))}` : label}
        </span>
      ))}
    </p>
  );
}
