import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { isScene } from '../../../combat/views.ts';
import type { Numbers } from '../../../core/character.ts';
import { LIMITS } from '../../../core/limits.ts';
import type { Edit, SeenFighter } from '../../../core/ruleset.ts';
import { weaponsIn } from '../../builder/draft.ts';
import { causeOf } from '../../builder/form-errors.ts';
import { ItemsField } from '../../builder/items-field.tsx';
import { PlayedBy } from '../../builder/played-by.tsx';
import { WeaponPicker } from '../../builder/weapon-picker.tsx';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { TextField } from '../../kit/fields.tsx';
import { attempt, notify } from '../../kit/notices.tsx';
import { rulesOf } from '../local-rules.ts';
import { isRanked } from '../ranks.ts';
import type { TableSession } from '../session.ts';
import type { FighterSheet } from '../skin.ts';
import { skinOf } from '../skins.ts';
import { LeftOut, weaponsToShow } from './concealment.tsx';
import { Conditions } from './conditions.tsx';
import { type Figure, FigureField, readFigure } from './figure-field.tsx';
import { itemEdits } from './item-edits.ts';
import { Particulars, Weapons } from './particulars.tsx';
import { RankMoves } from './rank-moves.tsx';
import { afflicting, NO_CONDITION, whoCanTake, workingConditions } from './typed-condition.ts';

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
      {role === 'gm' ? (
        <Changes {...props} sheet={sheet} />
      ) : (
        <>
          <Particulars fight={view.fight} fighter={props.fighter} sheet={sheet} />
          <Weapons ruleset={view.fight.ruleset} sheet={sheet} />
        </>
      )}
    </Dialog>
  );
}

/** Changes wait for Save, which makes them all as one step. */
function Changes(props: FighterDialogProps & { sheet: FighterSheet }): JSX.Element {
  const { session, fighter, sheet, onClose } = props;
  const { view, rules } = session.snapshot.value;
  const form = useRef<HTMLFormElement>(null);
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [chosen, setChosen] = useState<readonly string[] | null>(null);
  const [condition, setCondition] = useState(NO_CONDITION);
  const [name, setName] = useState(fighter.name);
  const [damage, setDamage] = useState(sheet.damage);
  /** Null until they are touched. Only what differs is saved, as one may be used up meanwhile. */
  const [items, setItems] = useState<{ had: Numbers; wanted: Numbers } | null>(null);
  const want = (wanted: Numbers = {}): void =>
    setItems({ had: items?.had ?? fighter.items ?? {}, wanted });
  const figure = (key: string, now: number | null, most: number, least = 0): Figure => ({
    now: now ?? 0,
    least,
    most,
    typed: typed[key],
  });
  const maximum = figure('maxHp', fighter.maxHp, LIMITS.hp, 1);
  const maxHp = readFigure(maximum) ?? maximum.now;
  const health = figure('hp', Math.min(fighter.hp ?? 0, maxHp), maxHp);
  const field = (
    key: string,
    label: string,
    shown: Figure,
    remark?: string | false,
  ): JSX.Element => (
    <FigureField
      key={key}
      label={label}
      figure={shown}
      remark={remark}
      onType={(text) => setTyped({ ...typed, [key]: text })}
    />
  );

  const hasHp = rules.hasEdits && fighter.hp !== null;
  const hp = readFigure(health);
  const carried = sheet.weapons.map((weapon) => weapon.name);
  const edits: Edit[] = [];
  if (hasHp && (hp !== fighter.hp || maxHp !== fighter.maxHp))
    edits.push({ kind: 'hp', hp, maxHp });
  for (const { kind, value: was, most, least } of sheet.figures) {
    const value = readFigure(figure(kind, was, most, least));
    if (typed[kind] !== undefined && value !== was) edits.push({ kind, [kind]: value });
  }
  const pools = (fighter.pools ?? []).map(({ name: pool, now, max }) => ({
    pool,
    shown: figure(`pool ${pool}`, now, max),
  }));
  for (const { pool, shown } of pools) {
    const value = readFigure(shown);
    if (value !== shown.now) edits.push({ kind: 'pool', pool, value });
  }
  if (items) edits.push(...itemEdits(session, items.had, items.wanted));
  if (damage !== sheet.damage) edits.push({ kind: 'damage', damage: damage?.split(',') });
  if (chosen && JSON.stringify(chosen) !== JSON.stringify(carried)) {
    edits.push({ kind: 'weapons', weapons: chosen });
  }
  const affliction = condition.name.trim() !== '' && afflicting(session, condition, [fighter.name]);
  if (affliction) edits.push(affliction);
  const renamed = name.trim() !== fighter.name;
  const finish = async (...last: Edit[]): Promise<void> => {
    if (!form.current?.reportValidity()) return;
    const all: Edit[] = [...edits, ...last].map((edit) => ({ ...edit, fighter: name }));
    if (renamed) all.unshift({ kind: 'rename', fighter: fighter.name, name });
    const edit = all.length > 1 ? { kind: 'batch', edits: all } : all[0];
    try {
      if (affliction) whoCanTake(session, affliction, [fighter.name]);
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
  const moves = <RankMoves fight={view.fight} fighter={fighter} onMove={finish} />;
  return (
    <>
      {isRanked(view.fight) && <div class="dock-buttons">{moves}</div>}
      <Particulars fight={view.fight} fighter={fighter} sheet={sheet} />
      <form ref={form} id="fighter-figures" class="figure-fields" onSubmit={submit}>
        {hasHp &&
          field(
            'hp',
            'HP',
            health,
            hp === null
              ? 'For more, raise Max HP.'
              : hp === 0 && !fighter.down && `${fighter.name} goes down.`,
          )}
        {hasHp && field('maxHp', 'Max HP', maximum)}
        {pools.map(({ pool, shown }) => field(`pool ${pool}`, pool, shown))}
        {sheet.figures.map(({ kind, label, value, most, least }) =>
          field(kind, label, figure(kind, value, most, least)),
        )}
        {damage !== undefined && (
          <TextField label="Damage" placeholder="1d6, 1d4" value={damage} onChange={setDamage} />
        )}
        {rulesOf(view.fight) && (
          <TextField
            label="Name"
            required
            maxLength={LIMITS.nameLength}
            value={name}
            onChange={setName}
          />
        )}
        <PlayedBy
          bots={rules.bots}
          bot={view.bots.find((other) => other.fighter === fighter.name)?.bot}
          onChange={(bot) => attempt(() => session.control(fighter.name, bot ?? null))}
        />
      </form>
      {fighter.hp === null && (
        <LeftOut session={session}>
          Its HP is concealed. Quick tools can hurt or heal it unseen.
        </LeftOut>
      )}
      {rules.hasEdits && (
        <div class="dock-buttons">
          <Button onClick={() => finish({ kind: fighter.hidden ? 'reveal' : 'hide' })}>
            {fighter.hidden ? 'Reveal' : 'Hide'}
          </Button>
          <Button onClick={() => finish({ kind: fighter.fled ? 'return' : 'flee' })}>
            {fighter.fled ? 'Bring back' : 'Mark as fled'}
          </Button>
          {skinOf(view.fight).marks?.map(({ kind, label }) => (
            <Button key={kind} onClick={() => finish({ kind })}>
              {label}
            </Button>
          ))}
          {!isRanked(view.fight) && moves}
          <Button kind="danger" onClick={() => finish({ kind: 'remove' })}>
            Remove
          </Button>
        </div>
      )}
      {isScene(view.fight) &&
        (items || fighter.items ? (
          <ItemsField
            abilities={workingConditions(session)}
            items={items?.wanted ?? fighter.items}
            onChange={want}
          />
        ) : (
          <Button kind="quiet" onClick={() => want()}>
            Give items
          </Button>
        ))}
      <Conditions
        session={session}
        fighter={fighter.name}
        typed={condition}
        onType={setCondition}
      />
      {chosen ? (
        <>
          <WeaponPicker
            ruleset={view.fight.ruleset}
            armory={weaponsIn(weaponsToShow(session))}
            bands={sheet.bands}
            chosen={chosen}
            onChange={setChosen}
          />
          <LeftOut session={session}>
            The fight’s own weapons are listed only if somebody in sight has them.
          </LeftOut>
        </>
      ) : (
        rulesOf(view.fight) && (
          <>
            <Weapons ruleset={view.fight.ruleset} sheet={sheet} />
            <Button onClick={() => setChosen(carried)}>Change weapons</Button>
          </>
        )
      )}
      <div class="dialog-actions">
        <Button kind="primary" type="submit" form="fighter-figures">
          {edits.length > 0 || renamed ? 'Save changes' : 'Done'}
        </Button>
      </div>
    </>
  );
}
