/** Keeps what was made for the latest so many keys. `given` is passed on when a key is new. */
export function remembering<Value, Given extends unknown[] = []>(
  most: number,
  make: (key: string, ...given: Given) => Value,
): (key: string, ...given: Given) => Value {
  const known = new Map<string, Value>();
  return (key, ...given) => {
    const value = known.get(key) ?? make(key, ...given);
    known.delete(key);
    known.set(key, value);
    if (known.size > most) known.delete(known.keys().next().value ?? key);
    return value;
  };
}
