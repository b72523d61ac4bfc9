import { Download, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TableView } from '../../protocol/table-view.ts';
import { IconButton } from '../kit/button.tsx';
import { Confirmation } from '../kit/confirmation.tsx';
import { call, isClosed, tablePath } from './api.ts';
import { exportTable } from './export-table.ts';
import { addressOf, forgetPass, type Pass, type PassKey, passes, type Role } from './passes.ts';

const PARTS: Readonly<Record<Role, string>> = {
  gm: 'You run it',
  player: 'You play',
  spectator: 'You watch',
};

interface Listed {
  readonly key: PassKey;
  /** Null if it cannot be read. */
  readonly pass: Pass | null;
  readonly title: string;
}

/** Each way of parting from a table. */
const PARTINGS = {
  Delete: {
    title: 'Delete this table?',
    loss: 'will be gone for everyone, with its campaign and all its fights.',
  },
  Leave: { title: 'Leave this table?', loss: 'will have your seats free for others.' },
  Forget: {
    title: 'Forget your pass?',
    loss: 'is not on this server, or no longer takes your pass. If the server is only using the wrong data folder, the table is safe, and this pass is your way back to it.',
  },
};

type Parting = keyof typeof PARTINGS;

/** False if the server does not know the table or the pass. */
async function tellServer({ key, pass }: Listed): Promise<boolean> {
  const path = tablePath(key.table);
  const token = pass?.token;
  try {
    if (key.role === 'gm') {
      await call(path, { token, method: 'DELETE' });
    } else {
      const { you } = await call<TableView>(path, { token });
      await call(`${path}/dismissals`, { token, body: { player: you } });
    }
    return true;
  } catch (error) {
    if (isClosed(error)) return false;
    throw error;
  }
}

/** The shared tables that this browser has a pass for. */
export function TableList(): JSX.Element | null {
  const [doomed, setDoomed] = useState<(Listed & { parting: Parting }) | null>(null);
  const all = passes();
  if (all.length === 0) return null;
  const confirm = async (listed: Listed, parting: Parting): Promise<void> => {
    const told = parting === 'Forget' || (await tellServer(listed));
    if (!told && parting === 'Delete') setDoomed({ ...listed, parting: 'Forget' });
    else forgetPass(listed.key);
  };
  return (
    <section class="stack">
      <h2 class="eyebrow">Shared tables</h2>
      <ul class="fight-list saved">
        {all.map(({ key, pass: reading }) => {
          const pass = reading.status === 'read' ? reading.value : null;
          const title = pass?.title ?? 'A table that cannot be read';
          const detail = [
            PARTS[key.role],
            'reason' in reading ? reading.reason : pass?.standing,
            pass?.code,
          ];
          const parting = key.role === 'gm' ? 'Delete' : 'Leave';
          return (
            <li key={addressOf(key)}>
              <a class="fight-link" href={addressOf(key)}>
                <strong>{title}</strong>{' '}
                <span class="hint">{detail.filter(Boolean).join(' · ')}</span>
              </a>
              {key.role === 'gm' && pass && (
                <IconButton
                  icon={Download}
                  label={`Export ${title}`}
                  onClick={() => exportTable(key.table, pass)}
                />
              )}
              <IconButton
                icon={Trash2}
                label={`${parting} ${title}`}
                onClick={() => setDoomed({ key, pass, title, parting })}
              />
            </li>
          );
        })}
      </ul>
      {doomed && (
        <Confirmation
          key={doomed.parting}
          title={PARTINGS[doomed.parting].title}
          verb={doomed.parting}
          onConfirm={() => confirm(doomed, doomed.parting)}
          // A question that has led to another leaves that one open.
          onClose={() => setDoomed((now) => (now === doomed ? null : now))}
        >
          {doomed.title} {PARTINGS[doomed.parting].loss}
        </Confirmation>
      )}
    </section>
  );
}
