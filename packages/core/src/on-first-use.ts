import { createRequire } from 'node:module';

/** A library that loads when it is first asked for, by code that cannot wait. `from` is the asker's `import.meta.url`. */
export function onFirstUse(name: string, from: string): () => unknown {
  let library: unknown;
  return () => (library ??= createRequire(from)(name) as unknown);
}
