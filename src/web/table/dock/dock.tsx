import { Dices, FastForward, Pause, Play } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { PickRequest } from '../../../match/requests.ts';
import { Button } from '../../kit/button.tsx';
import { attempt } from '../../kit/notices.tsx';
import { abilityRoll } from '../abilities.ts';
import { listedBriefly, verdictOf } from '../captions.ts';
import { diceSource } from '../preferences.ts';
import type { TableSession } from '../session.ts';
import { skinOf } from '../skins.ts';
import { Decision } from './decision.tsx';
import { DockFrame, type DockFrameProps } from './dock-frame.tsx';
import { RollPrompt } from './roll-prompt.tsx';
import { useSecrecy } from './secrecy.tsx';
import { unsentAnswer } from './unsent-answer.tsx';

/** What an ability asks, under any ruleset. A skin words the rest. */
const ABILITY_QUESTIONS = new Map([
  ['optional', 'Use an ability?'],
  ['pay', 'Spend how much?'],
  ['reach', 'Pick whom it reaches'],
]);

interface DockProps {
  readonly session: TableSession;
  readonly afterwards: ComponentChildren;
}

/** Every state is drawn by one frame, so that the focus carries over. */
export function Dock({ session, afterwards }: DockProps): JSX.Element {
  const { view, requests, role, mayTypeDice } = session.snapshot.value;
  const secrecy = useSecrecy(session);
  const request = secrecy.request ?? requests.find((open) => open.type === 'roll' || !open.secret);
  if (view.result) {
    return (
      <DockFrame step="end" eyebrow="The fight is over" title={verdictOf(view.result)}>
        <div class="dock-buttons halves">{afterwards}</div>
      </DockFrame>
    );
  }
  if (session.snapshot.value.behind) return <DockFrame {...catchingUp(session)} />;
  const unsent = unsentAnswer(session);
  if (unsent) return <DockFrame {...unsent} />;
  if (secrecy.cover) return <DockFrame {...secrecy.cover} />;
  if (request === undefined) {
    const { children, ...frame } = waiting(session);
    return (
      <DockFrame {...frame}>
        {secrecy.sealed}
        {children}
      </DockFrame>
    );
  }
  const fighter = view.fight.fighters.find(({ name }) => name === request.fighter);
  // The dice for hidden HP would tell it.
  const unseen =
    fighter === undefined ||
    (request.type === 'roll' && request.purpose === 'hp' && fighter.hp === null);
  if (unseen && request.type === 'pick')
    return <DockFrame {...behindTheScreen(session, request)} />;
  const skin = skinOf(view.fight);
  const rule = request.type === 'roll' && !unseen ? abilityRoll(view.fight, request) : undefined;
  const question =
    request.type === 'roll'
      ? (rule?.question ?? (unseen ? 'One moment' : `Roll for ${request.purpose}`))
      : (ABILITY_QUESTIONS.get(request.kind) ?? skin.question(request) ?? '');
  // On a phone the panel may cover the player's own card.
  const health = role === 'player' && fighter?.hp ? ` · ${fighter.hp} HP` : '';
  return (
    <DockFrame
      step={`${request.id} ${request.type === 'roll' ? diceSource.value : request.kind}`}
      eyebrow={role === 'player' ? `Your turn · ${question}` : question}
      title={unseen ? 'Game master' : request.fighter + health}
      mood={role === 'player' ? 'call' : undefined}
      aside={mayTypeDice && <DiceSwitch />}
    >
      {rule?.sentence && <p class="hint">{rule.sentence}</p>}
      {request.type === 'roll' ? (
        <RollPrompt
          session={session}
          request={request}
          unseen={unseen}
          inPairs={rule?.isRulesOwn}
          hint={
            rule
              ? 'Give the dice as they fell, with nothing added.'
              : unseen
                ? undefined
                : skin.diceHint?.(request, view.fight)
          }
        />
      ) : (
        <Decision
          session={session}
          fight={view.fight}
          request={request}
          choose={async (option, { note } = {}) => {
            const taken = await attempt(() => session.answer(request.id, { option, note }));
            if (taken) secrecy.answered();
            return taken;
          }}
        />
      )}
      {secrecy.beneath}
    </DockFrame>
  );
}

function DiceSwitch(): JSX.Element {
  const real = diceSource.value === 'real';
  const flip = (): void => {
    diceSource.value = real ? 'rolled' : 'real';
  };
  return (
    <button type="button" class="dice-switch" role="switch" aria-checked={real} onClick={flip}>
      <Dices size={16} aria-hidden /> Real dice
    </button>
  );
}

/** A hidden fighter's turn, on a screen that the players can see. */
function behindTheScreen(session: TableSession, request: PickRequest): DockFrameProps {
  const wait = request.options.findIndex(
    ({ pick }) => pick.kind === 'wait' || pick.kind === 'decline',
  );
  const look = (): void => {
    if (session.showHidden) session.showHidden.value = true;
  };
  return {
    step: `${request.id} unseen`,
    eyebrow: 'One moment',
    title: 'Game master',
    children: (
      <div class="dock-buttons">
        {wait >= 0 && (
          <Button
            kind="primary"
            onClick={() => attempt(() => session.answer(request.id, { option: wait }))}
          >
            Carry on
          </Button>
        )}
        <Button onClick={look}>Take a look</Button>
      </div>
    ),
  };
}

const catchingUp = (session: TableSession): DockFrameProps => ({
  step: 'bots',
  eyebrow: 'One move at a time',
  title: 'The bots are playing',
  children: (
    <div class="dock-buttons">
      <Button icon={FastForward} onClick={() => session.catchUp?.()}>
        Skip ahead
      </Button>
    </div>
  ),
});

function waiting({ snapshot, bots }: TableSession): DockFrameProps {
  const names = snapshot.value.view.waiting.filter(({ answered }) => !answered);
  const title = listedBriefly(names.map(({ fighter }) => fighter)) || 'Game master';
  if (bots === undefined) return { step: 'waiting', eyebrow: 'Waiting for', title };
  const paused = bots.state.value === 'paused';
  return {
    step: 'bots',
    eyebrow: paused ? 'The bots are paused' : 'A bot is playing',
    title,
    children: (
      <div class="dock-buttons">
        <Button icon={FastForward} onClick={() => bots.skip()}>
          Skip ahead
        </Button>
        <Button
          kind={paused ? 'primary' : 'plain'}
          icon={paused ? Play : Pause}
          onClick={() => (paused ? bots.resume() : bots.pause())}
        >
          {paused ? 'Play on' : 'Pause'}
        </Button>
      </div>
    ),
  };
}
