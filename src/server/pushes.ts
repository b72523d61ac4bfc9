/** How fresh views reach the people at a table, each known by their number there. */
export interface Pushes {
  /** Those who have at least one connection open. */
  connected(table: string): ReadonlySet<number>;
  /** `update` is an `Update` as JSON. */
  send(table: string, person: number, update: string): void;
  /** Tells a person that the table is closed to them, and ends their connections. */
  dismiss(table: string, person: number): void;
}
