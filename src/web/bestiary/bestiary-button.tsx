import { BookOpen } from 'lucide-preact';
import type { ComponentType, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../kit/button.tsx';
import { attempt } from '../kit/notices.tsx';
import type { MonsterPickerProps } from './monster-picker.tsx';

/** Opens the monster picker, whose code and monsters are fetched only then. */
export function BestiaryButton(props: Omit<MonsterPickerProps, 'onClose'>): JSX.Element {
  const [open, setOpen] = useState<{ Picker: ComponentType<MonsterPickerProps> } | null>(null);
  const load = async (): Promise<void> =>
    setOpen({ Picker: (await import('./monster-picker.tsx')).MonsterPicker });
  return (
    <>
      <Button icon={BookOpen} onClick={() => attempt(load)}>
        From the bestiary
      </Button>
      {open && <open.Picker {...props} onClose={() => setOpen(null)} />}
    </>
  );
}
