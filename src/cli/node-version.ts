import { InputError } from '../core/errors.ts';

/** The server's libraries load ES modules by `require`, which other versions of Node cannot. */
export function checkNodeVersion(version: string): void {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  throw new InputError(
    `Quillon needs Node 22.12 or later, or Node 20 from 20.19 on. This is Node ${version}.`,
  );
}
