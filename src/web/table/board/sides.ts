const SIDE_COLORS = ['--steel', '--blood', '--brass', '--good', '--violet', '--stamina'];

/** Sets `--side` for whatever stands for the side in this place. */
export const sideStyle = (place: number): { '--side': string } => ({
  '--side': `var(${SIDE_COLORS[place % SIDE_COLORS.length]})`,
});

export interface Side<F extends { readonly side: string }> {
  readonly name: string;
  readonly fighters: F[];
  readonly style: ReturnType<typeof sideStyle>;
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
      style: sideStyle(sides.size),
    };
    side.fighters.push(fighter);
    sides.set(side.name, side);
  }
  return sides;
}
