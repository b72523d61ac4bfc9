/** All of the coach that the Table loads at once. The rest is fetched when it is first shown. */
import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { PickRequest } from '../../match/requests.ts';
import { preference } from '../browser/preference.ts';
import { Toggle } from '../kit/fields.tsx';
import { attempt } from '../kit/notices.tsx';
import type { TableSession } from '../table/session.ts';

const coaching = preference('coach', ['off', 'on']);
const screens = signal<typeof import('./screens.ts') | null>(null);

export function CoachSwitch(): JSX.Element {
  return (
    <Toggle
      label="Coach"
      hint="Shows the chance to win, and what each option does to it. On this device only."
      value={coaching.value === 'on'}
      onChange={(on) => {
        coaching.value = on ? 'on' : 'off';
      }}
    />
  );
}

/** The coach while a fight lasts, and the review of a duel once it is over. */
export function CoachSlot({ session }: { session: TableSession }): JSX.Element | null {
  const { view, role } = session.snapshot.value;
  const { fighters } = view.fight;
  // A duel's exact chances would tell its hidden HP.
  const isWanted = view.result
    ? role === 'gm' && fighters.length === 2 && fighters.every(({ hp }) => hp !== null)
    : coaching.value === 'on';
  useEffect(() => {
    if (!isWanted) return;
    attempt(async () => {
      screens.value = await import('./screens.ts');
    });
  }, [isWanted]);
  if (!isWanted || screens.value === null) return null;
  const { CoachPanel, DuelReview } = screens.value;
  return view.result ? <DuelReview session={session} /> : <CoachPanel session={session} />;
}

export function adviceOn(request: PickRequest, option: number): ComponentChildren {
  const OptionAdvice = coaching.value === 'on' && screens.value?.OptionAdvice;
  return OptionAdvice && <OptionAdvice request={request} option={option} />;
}
