import './die.css';
import type { JSX } from 'preact';

interface DieProps {
  readonly sides: number;
  /** Null for a die that is still to be rolled. */
  readonly face: number | null;
  readonly tone?: 'bone' | 'attack' | 'defense' | 'aim';
  /** Whether it tumbles in. */
  readonly thrown?: boolean;
}

/** For each face of a d6, its pips on a three by three grid, counted from the top left. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const DODECAHEDRON = {
  outline: 'M24 1l13.5 4.4 8.4 11.5v14.2l-8.4 11.5L24 47l-13.5-4.4L2.1 31.1V16.9l8.4-11.5z',
  edges:
    'M24 8l15.2 11.1-5.8 17.8H14.6L8.8 19.1zM24 8V1M39.2 19.1l6.7-2.2M33.4 36.9l4.1 5.7M14.6 36.9l-4.1 5.7M8.8 19.1l-6.7-2.2',
  middle: 24.5,
};
const HEXAGON = 'M24 1l20 11.5v23L24 47 4 35.5v-23z';

/** Each solid seen from above: its outline, its edges, and the height of its number. */
const SOLIDS = new Map([
  [4, { outline: 'M24 3l22.5 40h-45z', edges: '', middle: 31 }],
  [8, { outline: HEXAGON, edges: 'M24 1l20 34.5H4z', middle: 25 }],
  [
    10,
    {
      outline: 'M24 1l22 19v9L24 47 2 29v-9z',
      edges: 'M24 1l14 29-14 8-14-8zM24 38v9M38 30l8-1M10 30l-8-1',
      middle: 25,
    },
  ],
  [12, DODECAHEDRON],
  [
    20,
    {
      outline: HEXAGON,
      edges: 'M24 7l16 27H8zM24 1v6L4 12.5 8 34l16 13 16-13 4-21.5L24 7',
      middle: 26,
    },
  ],
]);
const TOKEN = { outline: 'M24 2a22 22 0 1 0 0 44 22 22 0 0 0 0-44z', edges: '', middle: 24 };

/** A die, as wide as `--die` says. */
export function Die({ sides, face, tone = 'bone', thrown = false }: DieProps): JSX.Element {
  return (
    <svg
      class={`die ${tone}${thrown ? ' thrown' : ''}`}
      viewBox="0 0 48 48"
      role="img"
      aria-label={face === null ? `d${sides}` : `${face} on a d${sides}`}
    >
      {sides === 6 ? <Cube face={face} /> : <Solid sides={sides} face={face} />}
    </svg>
  );
}

const Cube = ({ face }: { face: number | null }): JSX.Element => (
  <>
    <rect class="die-body" x="3" y="3" width="42" height="42" rx="9" />
    {face === null ? (
      <text x="24" y="24">
        ?
      </text>
    ) : (
      PIPS[face - 1]?.map((pip) => (
        <circle
          key={pip}
          cx={13.5 + 10.5 * (pip % 3)}
          cy={13.5 + 10.5 * Math.floor(pip / 3)}
          r="4.2"
        />
      ))
    )}
  </>
);

function Solid({ sides, face }: Pick<DieProps, 'sides' | 'face'>): JSX.Element {
  const { outline, edges, middle } = SOLIDS.get(sides) ?? TOKEN;
  return (
    <>
      <path class="die-body" d={outline} />
      <path class="die-edges" d={edges} />
      <text x="24" y={middle}>
        {face ?? '?'}
      </text>
    </>
  );
}
