import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Use } from '../../campaign/item-use.ts';
import { type Friend, healthOf, type Item, soMany } from '../../campaign/pack.ts';
import type { Wish } from '../../campaign/wishes.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { NumberField, Toggle } from '../kit/fields.tsx';
import { attempt } from '../kit/notices.tsx';
import type { PackProps } from './pack-props.ts';

/** One item of a pack, with the buttons that use it and give it away. */
export function ItemRow({ item, ...props }: PackProps & { item: Item }): JSX.Element {
  const { character, pack, grant } = props;
  const { name, count: had } = item;
  const [dialog, setDialog] = useState<'use' | 'give' | null>(null);
  const close = (): void => setDialog(null);
  const send = (wish: Wish): Promise<boolean> => {
    close();
    return attempt(() => grant(wish));
  };
  const self = { id: character.id, name: character.name, health: healthOf(character) };
  return (
    <li class="sheet-card item" aria-label={name}>
      <div>
        <strong>{soMany(name, had)}</strong>
        {item.text && <span class="hint">{item.text}</span>}
      </div>
      {item.uses.length > 0 && (
        <Button aria-label={`Use ${name}`} onClick={() => setDialog('use')}>
          Use
        </Button>
      )}
      {!item.own && pack.friends.length > 0 && (
        <Button kind="quiet" aria-label={`Give ${name}`} onClick={() => setDialog('give')}>
          Give
        </Button>
      )}
      {dialog === 'use' && (
        <Dialog title={`Use ${name}`} onClose={close}>
          {item.uses.map((use) => (
            <UseFields
              key={use.rule}
              use={use}
              company={[self, ...pack.friends]}
              onUse={(picked) => send({ kind: 'use', item: name, rule: use.rule, had, ...picked })}
            />
          ))}
        </Dialog>
      )}
      {dialog === 'give' && (
        <Dialog title={`Give ${name}`} onClose={close}>
          <GiftFields
            most={had}
            friends={pack.friends}
            onGive={(to, count) => send({ kind: 'give', item: name, to, count, had })}
          />
        </Dialog>
      )}
    </li>
  );
}

function UseFields(props: {
  use: Use;
  company: readonly Friend[];
  onUse: (picked: { on: string[]; spend: number }) => void;
}): JSX.Element {
  const { use, company, onUse } = props;
  const [on, setOn] = useState<string[]>([]);
  const [spend, setSpend] = useState(1);
  const pick = (id: string, isOn: boolean): void =>
    setOn(isOn ? [...on, id].slice(-use.picks) : on.filter((other) => other !== id));
  return (
    <>
      <p class="hint">{use.text}</p>
      {use.spends > 1 && (
        <NumberField label="Spend" min={1} max={use.spends} value={spend} onChange={setSpend} />
      )}
      {use.picks === 1 &&
        company.map(({ id, name, health }) => (
          <Button key={id} onClick={() => onUse({ on: [id], spend })}>
            On {name} <span class="hint">{health}</span>
          </Button>
        ))}
      {use.picks > 1 &&
        company.map(({ id, name, health }) => (
          <Toggle
            key={id}
            label={name}
            hint={health}
            value={on.includes(id)}
            onChange={(isOn) => pick(id, isOn)}
          />
        ))}
      {use.picks !== 1 && (
        <Button
          kind="primary"
          disabled={use.picks > 0 && on.length === 0}
          onClick={() => onUse({ on, spend })}
        >
          Use it
        </Button>
      )}
    </>
  );
}

function GiftFields(props: {
  most: number;
  friends: readonly Friend[];
  onGive: (to: string, count: number) => void;
}): JSX.Element {
  const [count, setCount] = useState(1);
  return (
    <>
      {props.most > 1 && (
        <NumberField label="How many" min={1} max={props.most} value={count} onChange={setCount} />
      )}
      {props.friends.map(({ id, name }) => (
        <Button key={id} onClick={() => props.onGive(id, count)}>
          To {name}
        </Button>
      ))}
    </>
  );
}
