import type { JSX } from 'preact';
import { checkSize } from '../../content/text.ts';
import { LIMITS } from '../../core/limits.ts';
import { at } from '../../core/lists.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { attempt } from '../kit/notices.tsx';
import { interruption } from '../shell/interruption.ts';
import { fightsInZip, isZip, type ZippedFight } from './zip.ts';

export const isZipFile = async (file: File): Promise<boolean> =>
  isZip(new Uint8Array(await file.slice(0, 4).arrayBuffer()));

/** Hands one file of a zip to `open`, after asking which if it has several. Throws an InputError. */
export async function openZip(zip: File, open: (file: File) => Promise<void>): Promise<void> {
  checkSize(zip.name, zip.size, LIMITS.recordBytes);
  const fights = fightsInZip(new Uint8Array(await zip.arrayBuffer()), zip.name);
  const openFight = async ({ name, read }: ZippedFight): Promise<void> =>
    open(new File([read()], name));
  if (fights.length === 1) return openFight(at(fights, 0));
  addEventListener('hashchange', close, { once: true });
  interruption.value = <WhichFight fights={fights} onPick={openFight} />;
}

function close(): void {
  removeEventListener('hashchange', close);
  interruption.value = null;
}

function WhichFight(props: {
  fights: readonly ZippedFight[];
  onPick: (fight: ZippedFight) => Promise<void>;
}): JSX.Element {
  const pick = async (fight: ZippedFight): Promise<void> => {
    if (await attempt(() => props.onPick(fight))) close();
  };
  return (
    <Dialog title="Which fight?" onClose={close}>
      {props.fights.map((fight, place) => (
        <Button key={place} onClick={() => pick(fight)}>
          {fight.name}
        </Button>
      ))}
    </Dialog>
  );
}
