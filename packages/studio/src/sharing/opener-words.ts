import type { Opener } from '@objectsmith/spec';
import { useQuery } from '@tanstack/react-query';
import { listItems } from '../server/metadata-queries.js';
import { useWorkspace } from '../session/workspace.js';
import { memberOf } from '../text/json.js';
import { labelOf } from '../text/words.js';
import { t } from '../words/t.js';

const SCOPES = {
  own_and_reports: t('A permission set opens the records of their reports.'),
  unit: t('A permission set opens the records of the same business unit.'),
  unit_and_below: t(
    'A permission set opens the records of the same business unit, and of those below it.',
  ),
  org: t('A permission set opens everyone’s records.'),
};

/** Puts what opens one record, or with `some` an object's, into the words of the screen. Only authors may read a rule's label. */
export function useOpenerWords(opened: 'it' | 'some' = 'it'): (opener: Opener) => string {
  const { data: rules = [] } = useQuery({
    queryKey: ['catalog', 'sharing_rule'],
    queryFn: () => listItems('sharing_rule'),
    enabled: useWorkspace().holds('manage_metadata'),
  });
  return ({ kind, name, detail }) => {
    if (kind === 'share') return t('A share of this record opens it.');
    if (kind === 'approval') return t('It waits for their approval.');
    // That names the managers in between.
    if (kind === 'manager') return detail.replace(/, whose scope is "\w+"\.$/, '.');
    if (kind === 'scope') return memberOf(SCOPES, name) ?? detail;
    const label = labelOf(rules.find((rule) => rule.name === name) ?? { name });
    return opened === 'it'
      ? t('The sharing rule “{label}” opens it.', { label })
      : t('The sharing rule “{label}” opens some.', { label });
  };
}
