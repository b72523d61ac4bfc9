import './header.css';
import { effect } from '@preact/signals';
import { Moon, Sun } from 'lucide-preact';
import type { JSX } from 'preact';
import { preference } from '../browser/preference.ts';
import { IconButton } from '../kit/button.tsx';
import { Emblem } from '../kit/emblem.tsx';
import { destinations } from './pages.ts';
import { route } from './router.ts';

const theme = preference('theme', ['system', 'light', 'dark']);

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});

const systemIsDark = (): boolean => matchMedia('(prefers-color-scheme: dark)').matches;

function ThemeButton(): JSX.Element {
  const dark = theme.value === 'system' ? systemIsDark() : theme.value === 'dark';
  const other = dark ? 'light' : 'dark';
  const turn = (): void => {
    // Switching back to what the device asks for follows the device again.
    theme.value = dark === systemIsDark() ? other : 'system';
  };
  return <IconButton icon={dark ? Sun : Moon} label={`Use the ${other} theme`} onClick={turn} />;
}

export const Header = (): JSX.Element => (
  <header class="masthead">
    <a class="wordmark" href="#/" aria-label="Quillon, first page">
      <Emblem />
      <span>Quillon</span>
    </a>
    <nav aria-label="Sections">
      {destinations.map(({ label, href, sections }) => (
        <a key={href} href={href} aria-current={sections.includes(route.value.section) && 'page'}>
          {label}
        </a>
      ))}
    </nav>
    <ThemeButton />
  </header>
);
