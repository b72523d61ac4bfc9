/** A book's monster in Blood. All of this is our ruling: docs/monsters.md has it as a table. */
import type { Rule, Test } from '../../../core/ability.ts';
import { makeDice, parseDice } from '../../../core/dice.ts';
import { InputError } from '../../../core/errors.ts';
import { range } from '../../../core/lists.ts';
import { blood } from '../../../rulesets/blood/index.ts';
import type { Conversion } from '../conversion.ts';
import { WEAPON } from '../grammar.ts';
import type { Protection, Toughness } from '../values.ts';

const HIT_DIE = 8;
const WEAPON_DAMAGE = '1d6';
const BEST_MORALE = 12;
const MOST_SOAK = 3;
const HIGHEST_DESCENDING_AC = 10;
/** An ascending AC and its descending one add up to this. */
const AC_SUM = 19;
/** The ascending AC at which each point of Defense begins. */
const DEFENSE_STEPS = [14, 17, 20];

type Remark = (sentence: string) => void;

function hpOf(toughness: Toughness, remark: Remark): number | string {
  if ('hp' in toughness) {
    const dice = parseDice(toughness.hp);
    if (dice.sides.length > 0) return makeDice(dice);
    if (dice.modifier === 0) remark('A fighter with 0 HP is down, so it has 1.');
    return dice.modifier === 0 ? 1 : dice.modifier;
  }
  const { hitDice, bonus } = toughness;
  if (hitDice === 0) throw new InputError('It has 0 Hit Dice. Give it HP, such as HP 2.');
  if (hitDice < 1) return `1d${Math.max(2, Math.round(HIT_DIE * hitDice))}`;
  return makeDice(parseDice(`${hitDice}d${HIT_DIE}+${bonus}`));
}

function defenseOf(protection: Protection | undefined): number {
  if (protection === undefined) return 0;
  if ('ascendingAc' in protection) {
    return DEFENSE_STEPS.filter((step) => protection.ascendingAc >= step).length;
  }
  if ('armor' in protection) {
    const { armor } = protection;
    return armor >= 0 && armor <= MOST_SOAK ? armor : defenseOf({ ac: armor });
  }
  const { ac } = protection;
  return defenseOf({ ascendingAc: ac <= HIGHEST_DESCENDING_AC ? AC_SUM - ac : ac });
}

function damageOf(blow: string, keepsHigher: boolean, remark: Remark): string {
  if (blow.startsWith(WEAPON)) {
    remark(`Damage by weapon is taken as ${WEAPON_DAMAGE}.`);
    return makeDice(parseDice(blow.replace(WEAPON, WEAPON_DAMAGE)));
  }
  const dice = parseDice(blow);
  if (!keepsHigher || !/^1?d\d+(?: ?\+ ?1?d\d+)+$/i.test(blow)) return makeDice(dice);
  const largest = Math.max(...dice.sides);
  const areAlike = dice.sides.every((sides) => sides === largest);
  const damage = areAlike ? `${dice.sides.length}d${largest}kh1` : `1d${largest}`;
  remark(`In this book's game, ${blow} keeps the higher die, so it is taken as ${damage}.`);
  return damage;
}

/** It is tested at its side's first fall, and when half are gone: once, if one fall is both. */
function moraleRules(score: number): Rule[] {
  const test = (condition: Test): Rule => ({
    when: 'friend-down',
    if: [condition],
    uses: 1,
    refill: 'fight',
    together: true,
    check: `2d6>${score}`,
    then: [{ flee: true }],
  });
  return [test({ not: 'side-halved' }), test('side-halved')];
}

const moraleAbility = (score: number): [string, Rule[]] => [`Morale ${score}`, moraleRules(score)];

export const bloodConversion: Conversion = {
  ruleset: blood,
  morale: Object.fromEntries(range(1, BEST_MORALE).map(moraleAbility)),
  convert(name, { toughness, protection, blows, keepsHigher, morale }) {
    const remarks = new Set<string>();
    const remark: Remark = (sentence) => remarks.add(sentence);
    const hp = hpOf(toughness, remark);
    const baseDefense = defenseOf(protection);
    const attacks = blows.map(({ damage, ranged }) => ({
      dice: damageOf(damage, keepsHigher, remark),
      ranged,
    }));
    const damage = attacks.map((attack) => (attack.ranged ? attack : attack.dice));
    const inWords = attacks.map(({ dice, ranged }) => (ranged ? `${dice} ranged` : dice));
    const abilities = morale === undefined ? {} : Object.fromEntries([moraleAbility(morale)]);
    const names = Object.keys(abilities);
    return {
      monster: {
        name,
        hp,
        baseDefense,
        damage: damage.length === 1 && !attacks[0]?.ranged ? damage[0] : damage,
        ...(names.length > 0 && { abilities: names }),
      },
      abilities,
      summary: [
        `HP ${hp}`,
        `Defense ${baseDefense}`,
        `damage ${inWords.join(' / ')}`,
        ...names,
      ].join(', '),
      remarks: [...remarks],
    };
  },
};
