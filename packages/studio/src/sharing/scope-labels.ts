import type { PermissionSetDefinition, RecordScope } from '@objectsmith/spec';
import type { Workspace } from '../session/workspace.js';
import { humanize } from '../text/words.js';

/** Whose records a scope opens to its holder. */
export const SCOPE_LABELS: Record<RecordScope, string> = {
  own: 'Their own',
  own_and_reports: 'Their own and their reports’',
  unit: 'Their business unit’s',
  unit_and_below: 'Their unit’s and its subunits’',
  org: 'Everyone’s',
};

/** Whose records a set opens beyond its holder's own, in a sentence for each object. */
export function describeScopes(
  set: Pick<PermissionSetDefinition, 'name' | 'objects'> | undefined,
  workspace: Workspace,
): string {
  const sentences = Object.entries(set?.objects ?? {}).flatMap(([name, entry]) => {
    const parts = Object.entries({ reads: entry.readScope, edits: entry.writeScope }).flatMap(
      ([verb, scope = 'own']) =>
        scope === 'own' ? [] : `${verb} ${SCOPE_LABELS[scope].toLowerCase()}`,
    );
    const title =
      name === '*' ? 'Any object' : (workspace.model(name)?.pluralLabel ?? humanize(name));
    return parts.length > 0 ? `${title}: ${parts.join(', and ')}.` : [];
  });
  return sentences.join(' ');
}
