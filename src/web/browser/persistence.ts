let answer: Promise<boolean> | undefined;

/**
 * Whether the browser promises not to clear Quillon's storage when it wants the room. It is asked
 * once a page, since some browsers put the question to the person.
 */
export function askToPersist(): Promise<boolean> {
  // A page served over plain HTTP, as on a home network, has no `storage` to ask.
  answer ??= navigator.storage?.persist().catch(() => false) ?? Promise.resolve(false);
  return answer;
}
