import { ChevronLeft } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { at } from '../../../core/lists.ts';
import { type Pick, samePick } from '../../../core/ruleset.ts';
import type { PickRequest } from '../../../match/requests.ts';
import { Button } from '../../kit/button.tsx';
import { attempt } from '../../kit/notices.tsx';
import { askedAhead } from '../advice.ts';
import type { TableSession } from '../session.ts';
import type { DecisionProps, Extras } from '../skin.ts';
import { skinOf } from '../skins.ts';
import { inRun } from '../undo-runs.ts';
import { askedAfter } from './ask-ahead.ts';
import { useDeclining } from './unasked.tsx';

/**
 * A fighter's options, as its game draws them. The rules spend a potion and then ask whom it is
 * for, so a pick is held here until its amount and its targets are chosen, and can be taken back.
 */
export function Decision(props: DecisionProps): JSX.Element {
  const { session, fight, request } = props;
  const [held, setHeld] = useState<readonly Pick[]>([]);
  const body = useRef<HTMLDivElement>(null);
  const ahead = useMemo(() => askedAfter(fight, request.fighter, held), [fight, held]);
  useLayoutEffect(() => body.current?.querySelector('button')?.focus(), [held]);
  useLayoutEffect(() => {
    askedAhead.value = ahead;
    return () => {
      askedAhead.value = null;
    };
  }, [ahead]);
  if (useDeclining(props)) return <p class="muted">Not this time.</p>;

  const shown = ahead ?? { fight, request };
  const choose = async (option: number, extras: Extras = {}): Promise<boolean> => {
    const picks = [...(ahead ? held : []), at(shown.request.options, option).pick];
    if (extras.payment) picks.push(extras.payment);
    if (askedAfter(fight, request.fighter, picks)) {
      setHeld(picks);
      return true;
    }
    return picks.length > 1 ? send(session, request, picks) : props.choose(option, extras);
  };
  const skin = skinOf(fight);
  const options = <skin.Decision key={held.length} session={session} {...shown} choose={choose} />;
  if (ahead === null) return options;
  return (
    <div ref={body} class="stack">
      {options}
      <Button icon={ChevronLeft} onClick={() => setHeld(held.slice(0, -1))}>
        Back
      </Button>
    </div>
  );
}

/** Gives each pick as the fight asks for it. If it asks for something else, the person is asked. */
async function send(
  session: TableSession,
  first: PickRequest,
  picks: readonly Pick[],
): Promise<boolean> {
  for (const [place, wanted] of picks.entries()) {
    const request =
      place === 0
        ? first
        : session.snapshot.peek().requests.find(({ fighter }) => fighter === first.fighter);
    if (request?.type !== 'pick') break;
    const option = request.options.findIndex(({ pick }) => samePick(pick, wanted));
    if (option < 0) break;
    const answer = (): Promise<boolean> => attempt(() => session.answer(request.id, { option }));
    if (!(await inRun(session, place === 0 ? 'first' : 'next', answer))) return false;
  }
  return true;
}
