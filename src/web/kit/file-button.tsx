import { FolderOpen } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button, type ButtonProps } from './button.tsx';
import { attempt } from './notices.tsx';

interface FileButtonProps extends Omit<ButtonProps, 'onClick'> {
  /** As in `<input accept>`. */
  readonly accept: string;
  /** Lets several be chosen, and hands each to `onFile` in turn. */
  readonly multiple?: true;
  /** Whatever it throws is shown to the person. */
  readonly onFile: (file: File) => unknown;
}

export function FileButton({ accept, multiple, onFile, ...button }: FileButtonProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const open = async (field: HTMLInputElement): Promise<void> => {
    for (const file of field.files ?? []) await attempt(() => onFile(file));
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
        multiple={multiple}
        onChange={(event) => open(event.currentTarget)}
      />
    </>
  );
}
