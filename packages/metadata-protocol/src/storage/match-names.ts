/** How to find the storage of some names: the objects of a change, or the fields of one object. */
export interface Naming<Entry> {
  /** The storage that is in use, by its present name. */
  live: ReadonlyMap<string, Entry>;
  idOf(entry: Entry): string;
  /** For an undo, the storage that a name had: `null` if it has been purged since. */
  hinted(name: string): Entry | null | undefined;
  /** Whether the commits being undone had a hand in this storage. */
  touched(entry: Entry): boolean;
  /** The declared renames: each new name with the one that it takes over. */
  formerNames: ReadonlyMap<string, string>;
  /** Retired storage that a new name may take up again, newest first. */
  restorable(name: string): Entry[];
}

export interface Matches<Entry> {
  /** A name without an entry gets new storage. */
  entries: Map<string, Entry>;
  /** Names whose old storage is purged. */
  purged: string[];
  /** Names whose old storage has another name by now, or that have been given other storage. */
  contested: string[];
}

/** Gives each name its storage: by undo, by a declared rename, by staying as it is, or by restoring. */
export function matchNames<Entry>(names: readonly string[], naming: Naming<Entry>): Matches<Entry> {
  const { live, formerNames } = naming;
  const matches: Matches<Entry> = { entries: new Map(), purged: [], contested: [] };
  const holders = new Map<string, string>();
  const settled = new Set<string>();
  const claim = (name: string, entry: Entry | undefined): void => {
    if (!entry || settled.has(name) || holders.has(naming.idOf(entry))) return;
    holders.set(naming.idOf(entry), name);
    matches.entries.set(name, entry);
    settled.add(name);
  };

  for (const name of names) {
    const hinted = naming.hinted(name);
    const current = live.get(name);
    if (hinted === undefined) continue;
    if (current && !naming.touched(current)) matches.contested.push(name);
    else if (hinted) claim(name, hinted);
    else {
      matches.purged.push(name);
      settled.add(name);
    }
  }
  for (const name of names) {
    const current = live.get(name);
    const taker = current && !settled.has(name) ? holders.get(naming.idOf(current)) : undefined;
    if (taker !== undefined) matches.contested.push(taker);
  }
  for (const name of names) claim(name, live.get(formerNames.get(name) ?? ''));
  const vacated = new Set(formerNames.values());
  const unrenamed = names.filter((name) => !formerNames.has(name));
  for (const name of unrenamed) if (!vacated.has(name)) claim(name, live.get(name));
  for (const name of unrenamed) {
    if (!settled.has(name)) for (const entry of naming.restorable(name)) claim(name, entry);
  }
  return matches;
}

/** Retired entries, the most recently retired first. */
export function newestFirst<Entry extends { retired: { revision: number } | null }>(
  entries: readonly Entry[],
): Entry[] {
  return entries
    .filter((entry) => entry.retired)
    .sort((a, b) => (b.retired?.revision ?? 0) - (a.retired?.revision ?? 0));
}
