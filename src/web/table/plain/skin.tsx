import { LockKeyhole } from 'lucide-preact';
import type { JSX } from 'preact';
import type { MatchView } from '../../../match/view.ts';
import { isFalling } from '../abilities.ts';
import { sidesOf } from '../board/sides.ts';
import { Place, Token, TrackFrame } from '../board/track.tsx';
import { Flee } from '../dock/flee.tsx';
import { PlainChoices } from '../dock/plain-choices.tsx';
import { RuleChoice } from '../dock/rule-choice.tsx';
import type { Skin } from '../skin.ts';
import { numbersOf } from './numbers.ts';
import { PlainStage } from './stage.tsx';

/** Plays any ruleset, from its labels and its narration. */
export const plainSkin: Skin = {
  Track: PlainTrack,
  Stage: PlainStage,
  Stats: () => null,
  Decision(props) {
    const { fight, request } = props;
    // Labels alone would not say what is bought, or what is at stake.
    if (request.kind === 'pay' || isFalling(fight, request.fighter))
      return <RuleChoice {...props} stake={undefined} />;
    return (
      <>
        <PlainChoices {...props} />
        <Flee {...props} />
      </>
    );
  },
  opening: 'Getting ready',
  question({ kind, secret }) {
    const verb = secret ? 'Pick in secret' : 'Pick one';
    return kind === 'turn' ? verb : `${verb}: ${kind}`;
  },
  active,
  sheet: (fighter, fight) => ({
    figures: [],
    weapons: [],
    arms: numbersOf(fighter, fight),
    traits: '',
  }),
};

function active({ waiting: [first, ...others] }: MatchView): string | null {
  return first && others.length === 0 ? first.fighter : null;
}

/** The order of play is the ruleset's own affair, so this shows only who is being asked. */
function PlainTrack({ view }: { view: MatchView }): JSX.Element {
  const { fighters } = view.fight;
  const sides = sidesOf(fighters);
  const answered = new Map(view.waiting.map((ask) => [ask.fighter, ask.answered]));
  return (
    <TrackFrame label="Who acts" marker={active(view)}>
      <Place count="Who acts">
        {fighters
          .filter(({ down, fled }) => !(down || fled))
          .map(({ name, side }) => (
            <Token
              key={name}
              name={name}
              style={sides.get(side)?.style}
              active={answered.get(name) === false}
            >
              {answered.get(name) && <LockKeyhole size={14} role="img" aria-label="has picked" />}
            </Token>
          ))}
      </Place>
    </TrackFrame>
  );
}
