import type { PermissionSetDefinition, RecordScope } from '@objectsmith/spec';
import type { Workspace } from '../session/workspace.js';
import { humanize, inSentence } from '../text/words.js';
import { t } from '../words/t.js';

/** Whose records a scope opens to its holder. */
export const SCOPE_LABELS: Record<RecordScope, string> = {
  own: t('Their own'),
  own_and_reports: t('Their own and their reports’'),
  unit: t('Their business unit’s'),
  unit_and_below: t('Their unit’s and its subunits’'),
  org: t('Everyone’s'),
};

/** Whose records a set opens beyond its holder's own, in a sentence for each object. */
export function describeScopes(
  set: Pick<PermissionSetDefinition, 'name' | 'objects'> | undefined,
  workspace: Workspace,
): string {
  const sentences = Object.entries(set?.objects ?? {}).flatMap(([name, entry]) => {
    const [reads, edits] = [entry.readScope, entry.writeScope].map((scope = 'own') =>
      scope === 'own' ? '' : inSentence(SCOPE_LABELS[scope]),
    );
    const title =
      name === '*' ? t('Any object') : (workspace.model(name)?.pluralLabel ?? humanize(name));
    if (reads && edits) {
      return t('{title}: reads {reads}, and edits {edits}.', { title, reads, edits });
    }
    if (reads) return t('{title}: reads {reads}.', { title, reads });
    return edits ? t('{title}: edits {edits}.', { title, edits }) : [];
  });
  return sentences.join(' ');
}
