import type { ComponentType } from 'preact';
import type { PageProps } from './router.ts';

/** The page for each section of the address. Its code is fetched when it is first visited. */
export const pages = new Map<string, () => Promise<ComponentType<PageProps>>>([
  ['', async () => (await import('../home/home-page.tsx')).HomePage],
  ['new', async () => (await import('../builder/builder-page.tsx')).BuilderPage],
  ['fight', async () => (await import('../table/fight-page.tsx')).FightPage],
  ['join', async () => (await import('../share/join-page.tsx')).JoinPage],
  ['table', async () => (await import('../share/table-page.tsx')).TablePage],
  ['gm', async () => (await import('../share/gm-link-page.tsx')).GmLinkPage],
  ['campaign', async () => (await import('../campaign/campaign-page.tsx')).CampaignPage],
  ['bestiary', async () => (await import('../bestiary/bestiary-page.tsx')).BestiaryPage],
  ['backup', async () => (await import('../backup/backup-page.tsx')).BackupPage],
  ['lab', async () => (await import('../lab/lab-page.tsx')).LabPage],
  ['playtest', async () => (await import('../lab/playtest/playtest-page.tsx')).PlaytestPage],
  ['link', async () => (await import('../lab/link-page.tsx')).LinkPage],
]);

/** The links in the header, each with the sections that it stands for. */
export const destinations: readonly { label: string; href: string; sections: string[] }[] = [
  {
    label: 'Play',
    href: '#/',
    sections: ['', 'new', 'fight', 'table', 'campaign', 'bestiary', 'playtest'],
  },
  { label: 'Join', href: '#/join', sections: ['join'] },
  { label: 'Lab', href: '#/lab', sections: ['lab', 'link'] },
];
