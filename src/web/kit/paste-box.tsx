import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Field } from './fields.tsx';

/** Pasted text, or a file. `opened` tells one opening of a file from the next. */
export type Source = string | { readonly file: File; readonly opened: number };

export const sourceOf = (file: File): Source => ({ file, opened: performance.now() });

export const isBlank = (source: Source): boolean =>
  typeof source === 'string' && source.trim() === '';

let handedOver: Source = '';

/** It starts with whatever a `HandOver` link has brought. */
export function useSource(): [Source, (source: Source) => void] {
  const [source, setSource] = useState(handedOver);
  useEffect(() => {
    handedOver = '';
  }, []);
  return [source, setSource];
}

/** A link to the page that can read `source`, so that nobody has to paste it twice. */
export function HandOver(props: { source: Source; href: string; children: string }): JSX.Element {
  const bring = (): void => {
    handedOver = props.source;
  };
  return (
    <a class="button primary" href={props.href} onClick={bring}>
      {props.children}
    </a>
  );
}

/** A box to paste into, or to drop a file on. */
export function PasteBox(props: {
  label: string;
  example: string;
  source: Source;
  onChange: (source: Source) => void;
}): JSX.Element {
  const { source, onChange } = props;
  const drop = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    onChange(sourceOf(file));
  };
  return (
    <Field label={props.label}>
      {(id) => (
        <textarea
          id={id}
          class="input paste-box"
          rows={11}
          wrap="off"
          spellcheck={false}
          placeholder={typeof source === 'string' ? props.example : `From ${source.file.name}`}
          value={typeof source === 'string' ? source : ''}
          onInput={(event) => onChange(event.currentTarget.value)}
          onDrop={drop}
        />
      )}
    </Field>
  );
}
