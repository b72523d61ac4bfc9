import { Download, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Refusal } from '../../protocol/refusal.ts';
import type { TableView } from '../../protocol/table-view.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { attempt } from '../kit/notices.tsx';
import { call, tablePath } from './api.ts';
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

/** A game master deletes the table. Anyone else leaves it, which frees their seats. */
async function part({ key, pass }: Listed): Promise<void> {
  const path = tablePath(key.table);
  const token = pass?.token;
  try {
    if (key.role === 'gm') {
      await call(path, { token, method: 'DELETE' });
    } else {
      const { you } = await call<TableView>(path, { token });
      await call(`${path}/dismissals`, { token, body: { player: you } });
    }
  } catch (error) {
    const gone = error instanceof Refusal && ['not-found', 'unauthorized'].includes(error.code);
    if (!gone) throw error;
  }
  forgetPass(key);
}

/** The shared tables that this browser has a pass for. */
export function TableList(): JSX.Element | null {
  const [doomed, setDoomed] = useState<Listed | null>(null);
  const all = passes();
  if (all.length === 0) return null;
  const gm = doomed?.key.role === 'gm';
  const confirm = async (listed: Listed): Promise<void> => {
    if (await attempt(() => part(listed))) setDoomed(null);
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
                label={`${key.role === 'gm' ? 'Delete' : 'Leave'} ${title}`}
                onClick={() => setDoomed({ key, pass, title })}
              />
            </li>
          );
        })}
      </ul>
      {doomed && (
        <Dialog
          title={gm ? 'Delete this table?' : 'Leave this table?'}
          onClose={() => setDoomed(null)}
        >
          <p>
            {gm
              ? `${doomed.title} will be gone for everyone, with all its fights.`
              : `Your seats at ${doomed.title} will be free for others.`}
          </p>
          <div class="dialog-actions">
            <Button onClick={() => setDoomed(null)}>Keep it</Button>
            <Button kind="danger" onClick={() => confirm(doomed)}>
              {gm ? 'Delete' : 'Leave'}
            </Button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
