import type { JSX } from 'preact';
import { groupOf } from '../../../core/names.ts';
import type { SeenFighter } from '../../../core/ruleset.ts';
import { sidesOf } from '../board/sides.ts';

interface FighterPickerProps {
  readonly fighters: readonly SeenFighter[];
  readonly chosen: readonly string[];
  readonly onChange: (chosen: string[]) => void;
}

/** One tap takes a fighter, or all of a side or a group who stand; another tap lets them go. */
export function FighterPicker({ fighters, chosen, onChange }: FighterPickerProps): JSX.Element {
  const button = (label: string, members: readonly SeenFighter[], many = false): JSX.Element => {
    const names = members.map(({ name }) => name);
    const pressed = names.every((name) => chosen.includes(name));
    const others = chosen.filter((name) => !names.includes(name));
    return (
      <button
        key={`${many} ${label}`}
        type="button"
        class={many ? 'pick many' : 'pick'}
        aria-pressed={pressed}
        onClick={() => onChange(pressed ? others : [...others, ...names])}
      >
        {label}
      </button>
    );
  };
  return (
    <fieldset class="field fighter-picker">
      <legend class="visually-hidden">Whom</legend>
      {[...sidesOf(fighters.filter(({ fled }) => !fled)).values()].map((side) => {
        const standing = side.fighters.filter(({ down }) => !down);
        const groups = [...new Set(standing.map(({ name }) => groupOf(name)))];
        return (
          <div key={side.name} style={side.style}>
            {standing.length > 1 && button(`All of ${side.name}`, standing, true)}
            {groups.length > 1 &&
              groups.map((group) => {
                const members = standing.filter(({ name }) => groupOf(name) === group);
                return members.length > 1 && button(`Each ${group}`, members, true);
              })}
            {side.fighters.map((one) => button(one.down ? `${one.name} (down)` : one.name, [one]))}
          </div>
        );
      })}
    </fieldset>
  );
}
