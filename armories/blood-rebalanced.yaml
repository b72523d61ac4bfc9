# Blood's eight weapons, each brought near to an even score against the others. Made with:
# quillon tune armory --tolerance 0.03 --lock Axe.attack.6 --lock Spear.attack.6
ruleset: blood
weapons:
  Shortsword: { attack: [2, 2, 3, 3, 3, 4], defense: [0, 1, 1, 2, 2, 2] }
  Axe: { attack: [1, 1, 1, 3, 3, 7], defense: [0, 0, 1, 1, 1, 2] }
  Spear: { attack: [1, 1, 2, 2, 4, 5], defense: [0, 0, 1, 2, 2, 4], reach: true }
  Shield: { attack: [1, 1, 1, 2, 3, 3], defense: [1, 2, 2, 3, 4, 4] }
  Dagger: { attack: [2, 2, 2, 3, 3, 4], defense: [0, 0, 1, 3, 3, 4] }
  Longbow: { attack: [3, 4, 4, 5, 5, 6], aim: [-3, -3, -2, -2, -2, -1] }
  Shortbow: { attack: [2, 2, 3, 4, 6, 6], aim: [-2, -2, -1, -1, 0, 0] }
  Crossbow: { attack: [1, 2, 3, 3, 6, 7], aim: [-3, -3, -2, -1, 0, 0] }
