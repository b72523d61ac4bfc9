import { upgradeEncounter } from './encounters.ts';

/** Version 1 had one armory for each ruleset. It is now that ruleset's first rulebook. */
export function upgradeItem<Item extends { kind: string; id: string; data: unknown }>(
  item: Item,
): Item {
  if (item.kind === 'encounter') return { ...item, data: upgradeEncounter(item.data) };
  const [, kind, ruleset] = /^(weapon|ability)\.(\w+)$/.exec(item.kind) ?? [];
  return kind ? { ...item, kind, id: `${ruleset}.${item.id}` } : item;
}
