import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { LIMITS } from '../../../core/limits.ts';
import { type Edit, rulesetNamed, type SeenFighter } from '../../../core/ruleset.ts';
import { rulesets } from '../../../rulesets/index.ts';
import { weaponsIn } from '../../builder/draft.ts';
import { causeOf } from '../../builder/fighter-editor.tsx';
import { PlayedBy } from '../../builder/played-by.tsx';
import { WeaponPicker } from '../../builder/weapon-picker.tsx';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { attempt, notify } from '../../kit/notices.tsx';
import { WeaponCard } from '../../kit/weapon-card.tsx';
import type { TableSession } from '../session.ts';
import type { FighterSheet } from '../skin.ts';
import { skinOf } from '../skins.ts';
import { afflicting, Conditions } from './conditions.tsx';
import { type Figure, FigureField, readFigure } from './figure-field.tsx';

interface FighterDialogProps {
  readonly session: TableSession;
  readonly fighter: SeenFighter;
  readonly onClose: () => void;
}

/** A fighter's sheet. The game master can change it; anyone else can read it. */
export function FighterDialog(props: FighterDialogProps): JSX.Element {
  const { role, view } = props.session.snapshot.value;
  const sheet = skinOf(view.fight).sheet(props.fighter, view.fight);
  return (
    <Dialog title={props.fighter.name} onClose={props.onClose}>
      <p class="hint">
        {sheet.arms} · {sheet.traits}
      </p>
      {role === 'gm' ? (
        <Changes {...props} sheet={sheet} />
      ) : (
        <Weapons ruleset={view.fight.ruleset} sheet={sheet} />
      )}
    </Dialog>
  );
}

const Weapons = ({ ruleset, sheet }: { ruleset: string; sheet: FighterSheet }): JSX.Element => (
  <div class="columns">
    {sheet.weapons.map(({ name, table }, hand) => (
      <WeaponCard key={hand} ruleset={ruleset} name={name} weapon={table} bands={sheet.bands} />
    ))}
  </div>
);

type FigureName = 'hp' | 'maxHp' | 'stamina' | 'initiative';

/** Changes wait for Save, which makes them all as one step. */
function Changes(props: FighterDialogProps & { sheet: FighterSheet }): JSX.Element {
  const { session, fighter, sheet, onClose } = props;
  const { view, weapons } = session.snapshot.value;
  const ruleset = rulesetNamed(view.fight.ruleset, rulesets);
  const form = useRef<HTMLFormElement>(null);
  const [typed, setTyped] = useState<Partial<Record<FigureName, string>>>({});
  const [chosen, setChosen] = useState<readonly string[] | null>(null);
  const [condition, setCondition] = useState({ name: '', span: '' });
  const figure = (name: FigureName, now: number | null, most: number, least = 0): Figure => ({
    now: now ?? 0,
    least,
    most,
    typed: typed[name],
  });
  const maximum = figure('maxHp', fighter.maxHp, LIMITS.hp, 1);
  const maxHp = readFigure(maximum) ?? maximum.now;
  const figures = {
    hp: figure('hp', Math.min(fighter.hp ?? 0, maxHp), maxHp),
    maxHp: maximum,
    stamina: figure('stamina', sheet.stamina ?? 0, Math.max(LIMITS.stamina, sheet.stamina ?? 0)),
    initiative: figure('initiative', sheet.initiative, LIMITS.initiative),
  };
  const field = (name: FigureName, label: string, remark?: string | false): JSX.Element => (
    <FigureField
      label={label}
      figure={figures[name]}
      remark={remark}
      onType={(text) => setTyped({ ...typed, [name]: text })}
    />
  );

  const hp = readFigure(figures.hp);
  const carried = sheet.weapons.map(({ name }) => name);
  const edits: Edit[] = [];
  if (hp !== fighter.hp || maxHp !== fighter.maxHp) edits.push({ kind: 'hp', hp, maxHp });
  for (const kind of ['stamina', 'initiative'] as const) {
    const value = readFigure(figures[kind]);
    if (typed[kind] !== undefined && value !== sheet[kind]) edits.push({ kind, [kind]: value });
  }
  if (chosen && JSON.stringify(chosen) !== JSON.stringify(carried)) {
    edits.push({ kind: 'weapons', weapons: chosen });
  }
  if (condition.name.trim() !== '') edits.push(afflicting(condition));
  const finish = async (...last: Edit[]): Promise<void> => {
    if (!form.current?.reportValidity()) return;
    const all = [...edits, ...last].map((edit) => ({ ...edit, fighter: fighter.name }));
    const edit = all.length > 1 ? { kind: 'batch', edits: all } : all[0];
    try {
      if (edit) await session.edit(edit);
      onClose();
    } catch (error) {
      notify(causeOf(error), 'error');
    }
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    finish();
  };
  return (
    <>
      <form ref={form} id="fighter-figures" class="figure-fields" onSubmit={submit}>
        {field(
          'hp',
          'HP',
          hp === null
            ? 'For more, raise Max HP.'
            : hp === 0 && !fighter.down && `${fighter.name} goes down.`,
        )}
        {field('maxHp', 'Max HP')}
        {sheet.stamina !== undefined && field('stamina', 'Stamina')}
        {field('initiative', 'Initiative')}
        <PlayedBy
          ruleset={ruleset}
          bot={view.bots.find((other) => other.fighter === fighter.name)?.bot}
          onChange={(bot) => attempt(() => session.control(fighter.name, bot ?? null))}
        />
      </form>
      <div class="dock-buttons">
        <Button onClick={() => finish({ kind: fighter.hidden ? 'reveal' : 'hide' })}>
          {fighter.hidden ? 'Reveal' : 'Hide'}
        </Button>
        <Button onClick={() => finish({ kind: fighter.fled ? 'return' : 'flee' })}>
          {fighter.fled ? 'Bring back' : 'Mark as fled'}
        </Button>
        {ruleset.id === 'blood' && (
          <Button onClick={() => finish({ kind: 'moved' })}>Mark as moved</Button>
        )}
        <Button kind="danger" onClick={() => finish({ kind: 'remove' })}>
          Remove
        </Button>
      </div>
      <Conditions
        session={session}
        fighter={fighter.name}
        typed={condition}
        onType={setCondition}
      />
      {chosen ? (
        <WeaponPicker
          ruleset={ruleset.id}
          armory={weaponsIn(weapons)}
          bands={sheet.bands}
          chosen={chosen}
          onChange={setChosen}
        />
      ) : (
        <>
          <Weapons ruleset={view.fight.ruleset} sheet={sheet} />
          <Button onClick={() => setChosen(carried)}>Change weapons</Button>
        </>
      )}
      <div class="dialog-actions">
        <Button kind="primary" type="submit" form="fighter-figures">
          {edits.length > 0 ? 'Save changes' : 'Done'}
        </Button>
      </div>
    </>
  );
}
