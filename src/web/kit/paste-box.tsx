import { toBase64 } from '@exodus/bytes/base64.js';
import type { ComponentChildren, JSX } from 'preact';
import * as z from 'zod';
import { checkSize } from '../../content/text.ts';
import { LIMITS } from '../../core/limits.ts';
import { Store } from '../browser/store.ts';
import { Button } from './button.tsx';
import { Field } from './fields.tsx';
import { FileButton } from './file-button.tsx';
import { attempt } from './notices.tsx';

const sourceShape = z.union([z.string(), z.object({ name: z.string(), base64: z.string() })]);

/** Pasted text, or a file. */
export type Source = z.output<typeof sourceShape>;

/** The screens that have a box to paste into. */
type Box = 'monsters' | 'weapons';

/** What is in each box stays there until it is accepted or cleared, so a reload drops nothing. */
export const pasteStore = new Store<Source>('paste', {
  version: 1,
  parse: (data) => sourceShape.parse(data),
  titleOf: () => 'what you pasted',
});

/** Null while the box is blank. */
export function pastedIn(box: Box): Source | null {
  const source = pasteStore.get(box) ?? '';
  return typeof source === 'string' && source.trim() === '' ? null : source;
}

/** A link to the page that can read `source`, so that nobody has to paste it twice. */
export function HandOver(props: {
  from: Box;
  to: Box;
  href: string;
  children: string;
}): JSX.Element {
  const bring = (): void => {
    void pasteStore.put(props.to, pastedIn(props.from) ?? '');
    pasteStore.remove(props.from);
  };
  return (
    <a class="button primary" href={props.href} onClick={bring}>
      {props.children}
    </a>
  );
}

/** A box to paste into, or to drop a file on. `children` go under its buttons. */
export function PasteBox(props: {
  box: Box;
  label: string;
  example: string;
  accept: string;
  children?: ComponentChildren;
}): JSX.Element {
  const { box, example } = props;
  const source = pasteStore.get(box) ?? '';
  const open = async (file: File): Promise<void> => {
    checkSize(file.name, file.size, LIMITS.fileBytes);
    const base64 = toBase64(new Uint8Array(await file.arrayBuffer()));
    await pasteStore.put(box, { name: file.name, base64 });
  };
  const drop = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void attempt(() => open(file));
  };
  return (
    <div class="card stack">
      <Field label={props.label}>
        {(id) => (
          <textarea
            id={id}
            class="input paste-box"
            rows={11}
            wrap="off"
            spellcheck={false}
            placeholder={typeof source === 'string' ? example : `From ${source.name}`}
            value={typeof source === 'string' ? source : ''}
            onInput={(event) => pasteStore.put(box, event.currentTarget.value)}
            onDrop={drop}
          />
        )}
      </Field>
      <div class="row">
        <FileButton accept={props.accept} onFile={open}>
          Open a file
        </FileButton>
        {pastedIn(box) === null ? (
          <Button key="example" onClick={() => pasteStore.put(box, example)}>
            Try an example
          </Button>
        ) : (
          <Button key="clear" kind="quiet" onClick={() => pasteStore.remove(box)}>
            Clear
          </Button>
        )}
      </div>
      {props.children}
    </div>
  );
}
