import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../core/limits.ts';
import { foldName } from '../../../core/names.ts';
import { TextField } from '../../kit/fields.tsx';
import { attempt } from '../../kit/notices.tsx';

/** A Stamina weapon's type, which is stored trimmed and in lower case, however it is typed. */
export function DamageType(props: {
  type: string | undefined;
  onChange: (type: string | undefined) => void;
}): JSX.Element {
  const { type = '' } = props;
  const [typed, setTyped] = useState(type);
  const change = (text: string): void => {
    setTyped(text);
    attempt(() => props.onChange(foldName(text) || undefined));
  };
  return (
    <TextField
      label="Type of damage"
      placeholder="Such as fire, for foes that resist it"
      maxLength={LIMITS.nameLength}
      value={foldName(typed) === type ? typed : type}
      onChange={change}
    />
  );
}
