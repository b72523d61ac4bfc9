import type { JSX } from 'preact';
import { FileButton } from '../kit/file-button.tsx';

export const OpenFileButton = (): JSX.Element => (
  <FileButton
    accept=".yaml,.yml,.json,.txt,.zip"
    onFile={async (file) => (await import('./open-file.ts')).openFile(file)}
  >
    Open a file
  </FileButton>
);
