let answer: Promise<boolean> | undefined;

/** Whether the browser has promised not to clear Quillon's storage when it wants the room. */
export const isPersistent = async (): Promise<boolean> =>
  // A page served over plain HTTP, as on a home network, has no `storage` to ask.
  (await navigator.storage?.persisted()) ?? false;

/** Asks for that promise, once a page, since some browsers put the question to the person. */
export function askToPersist(): Promise<boolean> {
  answer ??= navigator.storage?.persist().catch(() => false) ?? Promise.resolve(false);
  return answer;
}
