/** The rules word their refusals for somebody who wrote a file. A form has labels instead of keys. */
import { InputError, type Problem } from '../../core/errors.ts';
import { descriptionFor, rulesets } from '../../rulesets/index.ts';
import { messageOf } from '../kit/notices.tsx';

/** What the forms call each key of a scenario or an edit, and each choice of an option. */
const LABELS = new Map<unknown, string>([
  ...rulesets
    .flatMap(({ id }) => [...descriptionFor(id).options, ...descriptionFor(id).fighter])
    .flatMap((field) => [
      [field.key, field.label] as const,
      ...('choices' in field ? field.choices : []).map(
        ({ value, label }) => [value, label] as const,
      ),
    ]),
  ['name', 'Name'],
  ['side', 'Side'],
  ['count', 'How many'],
  ['maxHp', 'Max HP'],
  ['weapons', 'Weapons'],
  ['abilities', 'Abilities'],
  ['class', 'Class'],
  ['items', 'Items'],
  ['rank', 'Rank'],
  ['frontage', 'Frontage'],
  ['surprised', 'Surprised'],
  ['houseRules', 'House rules'],
  ['amount', 'Amount or dice'],
  ['save', 'Save'],
]);

/** A server sends its problems as one text, with each line as `fighters[0].name  The cause.` */
function problemsIn({ problems }: InputError): Problem[] {
  return problems.flatMap((problem): Problem[] => {
    if (problem.path !== undefined) return [problem];
    return problem.message.split('\n').map((line) => {
      const [, path, message = line] = /^(\w+(?:\[\d+\]|\.\w+)*) {2}(.*)$/.exec(line) ?? [];
      return { message, path: path?.match(/\w+/g) ?? [] };
    });
  });
}

/** A word in quotation marks is a key, unless it is a name or the very text that was refused. */
const withLabels = (message: string): string =>
  message
    .replace(/(?<=has no weapon\.).*/, ' Pick one under Weapons.')
    .replace(/(?<!named |side )"([\w-]+)"(?! is not)/g, (quoted, key: string) =>
      LABELS.has(key) ? `“${LABELS.get(key)}”` : quoted,
    );

/** Why a form was refused, in its own words. `fighters` are those that the paths count among. */
export function causeOf(error: unknown, fighters: readonly { name: string }[] = []): string {
  if (!(error instanceof InputError)) return messageOf(error);
  return problemsIn(error)
    .map(({ message, path = [] }) => {
      const cause = withLabels(message);
      const fighter = path[0] === 'fighters' ? fighters[Number(path[1])]?.name : undefined;
      const field = LABELS.get(path.find((key) => LABELS.has(key)));
      const unsaid = [fighter, field].filter((word) => word && !cause.includes(word));
      return unsaid.length === 0 ? cause : `${unsaid.join(', ')}: ${cause}`;
    })
    .join('\n');
}
