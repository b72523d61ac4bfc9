import type { JSX } from 'preact';

/** Links between the pages of one section. `current` is the `href` of the one that is shown. */
export const Tabs = (props: {
  label: string;
  tabs: readonly { readonly href: string; readonly label: string }[];
  current: string;
}): JSX.Element => (
  <nav class="tabs" aria-label={props.label}>
    {props.tabs.map(({ href, label }) => (
      <a key={href} href={href} aria-current={href === props.current && 'page'}>
        {label}
      </a>
    ))}
  </nav>
);
