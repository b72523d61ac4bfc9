const SIDE_COLORS = ['--steel', '--blood', '--brass', '--good', '--violet', '--stamina'];

export interface Side<F extends { readonly side: string }> {
  readonly name: string;
  readonly fighters: F[];
  /** Sets `--side` for whatever stands for the side. */
  readonly style: { '--side': string };
}

/** The sides by name, in the order that they first appear. */
export function sidesOf<F extends { readonly side: string }>(
  fighters: readonly F[],
): Map<string, Side<F>> {
  const sides = new Map<string, Side<F>>();
  for (const fighter of fighters) {
    const side = sides.get(fighter.side) ?? {
      name: fighter.side,
      fighters: [],
      style: { '--side': `var(${SIDE_COLORS[sides.size % SIDE_COLORS.length]})` },
    };
    side.fighters.push(fighter);
    sides.set(side.name, side);
  }
  return sides;
}
