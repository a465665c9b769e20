import { definitionOf, keyOf, stalePartsOfBody, type Registry } from '@objectsmith/registry';
import { issueAt, type Issue } from '@objectsmith/spec';
import type { Proposal } from '../write-path/propose.js';

/** Warns of the hooks whose bodies name what is no longer there. */
export function staleBodies(before: Registry, { items, next, renames }: Proposal): Issue[] {
  const after = next.registry;
  const changed = new Set(items.map(keyOf));
  const reshapes = items.some(({ type }) => type === 'object' || type === 'object_extension');
  return after.list('hook').flatMap((row) => {
    const hook = reshapes || changed.has(keyOf(row)) ? definitionOf(row, 'hook') : undefined;
    if (!hook) return [];
    const isWritten = definitionOf(before.served(row), 'hook')?.body.source !== hook.body.source;
    return stalePartsOfBody(hook.body, hook.object, { before, after, renames, isWritten }).map(
      ({ code, message }) => issueAt(row, ['body', 'source'], code, message),
    );
  });
}
