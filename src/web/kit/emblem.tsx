import type { JSX } from 'preact';

/** A sword, point down, with its quillons in brass. */
export const Emblem = (): JSX.Element => (
  <svg class="emblem" viewBox="0 0 32 32" aria-hidden="true">
    <path fill="currentColor" d="M13.4 13.5h5.2V27L16 32l-2.6-5z" />
    <path
      fill="var(--brass)"
      d="M16 0l2.6 2.6-1.3 2V9c4 .1 8.2-.5 11.7-3.2-.6 4.8-6 6.9-13 6.9S3.6 10.6 3 5.8C6.5 8.5 10.7 9.1 14.7 9V4.6l-1.3-2z"
    />
  </svg>
);
