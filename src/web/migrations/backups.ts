/** Version 1 had one armory for each ruleset. It is now that ruleset's first rulebook. */
export function upgradeItem<Item extends { kind: string; id: string }>(item: Item): Item {
  const [, kind, ruleset] = /^(weapon|ability)\.(\w+)$/.exec(item.kind) ?? [];
  return kind ? { ...item, kind, id: `${ruleset}.${item.id}` } : item;
}
