/** Where scenarios, rulebooks and their parts name a weapon or an ability. */

/** The key under which a scenario defines each kind of thing that can be named. */
export const KINDS = ['weapons', 'abilities'] as const;
export type Kind = (typeof KINDS)[number];

/** These keys hold a name, a list of names, or values by name. A new key that does is added here. */
const NAMING_KEYS = new Map<string, Kind>([
  ...['weapons', 'carries', 'spentAttacks'].map((key) => [key, 'weapons'] as const),
  ...[
    'abilities',
    'houseRules',
    'conditions',
    'spent',
    'counted',
    'items',
    'give',
    'cure',
    'has',
    'foeHas',
  ].map((key) => [key, 'abilities'] as const),
]);

export type Renaming = (kind: Kind, name: string) => string;

/** The same data, checked or as written, with every weapon and ability in it renamed. */
export function renameIn<Data>(data: Data, rename: Renaming): Data;
export function renameIn(data: unknown, rename: Renaming): unknown {
  function visit(part: unknown, kind?: Kind): unknown {
    if (typeof part === 'string') return kind ? rename(kind, part) : part;
    if (Array.isArray(part)) return part.map((item) => visit(item, kind));
    if (typeof part !== 'object' || part === null) return part;
    return Object.fromEntries(
      Object.entries(part).map(([key, value]) =>
        kind ? [rename(kind, key), visit(value)] : [key, visit(value, NAMING_KEYS.get(key))],
      ),
    );
  }
  return visit(data);
}

/** Every name of one kind that the data holds, once each. */
export function namesIn(data: unknown, wanted: Kind): string[] {
  const names = new Set<string>();
  renameIn(data, (kind, name) => {
    if (kind === wanted) names.add(name);
    return name;
  });
  return [...names];
}
