import { realpath } from 'node:fs/promises';
import { InputError } from '../core/errors.ts';

type Paths = readonly (string | undefined)[];

/** Undefined for a file that is not there, which nothing can be lost from. */
const locate = async (path: string | undefined): Promise<string | undefined> =>
  path && realpath(path).catch(() => undefined);

/** Refuses to save over a file that the same command reads. */
export async function refuseOverwrite(outputs: Paths, inputs: Paths): Promise<void> {
  const read = await Promise.all(inputs.map(locate));
  for (const place of outputs) {
    const found = await locate(place);
    if (place === undefined || found === undefined || !read.includes(found)) continue;
    const message = 'This is a file being read. Save to a new one, so that nothing is lost.';
    throw new InputError([{ place, message }]);
  }
}
