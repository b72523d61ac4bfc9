import { FolderOpen } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button, type ButtonProps } from './button.tsx';
import { attempt } from './notices.tsx';

interface FileButtonProps extends Omit<ButtonProps, 'onClick'> {
  /** As in `<input accept>`. */
  readonly accept: string;
  /** Whatever it throws is shown to the person. */
  readonly onFile: (file: File) => unknown;
}

export function FileButton({ accept, onFile, ...button }: FileButtonProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const open = async (field: HTMLInputElement): Promise<void> => {
    const file = field.files?.[0];
    if (file) await attempt(() => onFile(file));
    // Else the same file, once mended, could not be picked again.
    field.value = '';
  };
  return (
    <>
      <Button icon={FolderOpen} {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        onChange={(event) => open(event.currentTarget)}
      />
    </>
  );
}
