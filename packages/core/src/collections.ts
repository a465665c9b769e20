interface Store<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** The value under a key of a `Map` or `WeakMap`, made on first use. */
export function remember<Key, Value>(
  store: Store<Key, Value>,
  key: Key,
  make: () => NoInfer<Value>,
): Value {
  let value = store.get(key);
  if (value === undefined) store.set(key, (value = make()));
  return value;
}

/** Members gathered under their keys, in the order of first appearance. */
export function groupBy<Member, Key>(
  members: Iterable<Member>,
  keyOf: (member: Member) => Key,
): Map<Key, Member[]> {
  const groups = new Map<Key, Member[]>();
  for (const member of members) remember(groups, keyOf(member), () => []).push(member);
  return groups;
}

/** A list in consecutive pieces of at most `size`. */
export function* chunks<Member>(members: readonly Member[], size: number): Generator<Member[]> {
  for (let at = 0; at < members.length; at += size) yield members.slice(at, at + size);
}

/** A value that an earlier step guarantees. Its absence is a defect, never bad input. */
export function present<Value>(value: Value | null | undefined, what: string): Value {
  if (value === undefined || value === null) throw new Error(`Expected ${what} to exist.`);
  return value;
}
