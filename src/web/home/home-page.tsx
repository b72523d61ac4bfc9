import type { JSX } from 'preact';

export const HomePage = (): JSX.Element => (
  <div class="page">
    <h1>Quillon</h1>
  </div>
);
