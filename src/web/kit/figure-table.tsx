import type { JSX } from 'preact';

type Cells = readonly (string | number | null)[];

/** The first cell of each row names it. */
export const FigureTable = (props: { header: Cells; rows: readonly Cells[] }): JSX.Element => (
  <table class="figures">
    <thead>
      <tr>
        {props.header.map((cell, column) => (
          <th key={column} scope="col">
            {cell}
          </th>
        ))}
      </tr>
    </thead>
    <tbody>
      {props.rows.map(([name, ...cells], row) => (
        <tr key={row}>
          <th scope="row">{name}</th>
          {cells.map((cell, column) => (
            <td key={column}>{cell}</td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);
