import type { ReactNode } from 'react';
import { Chip } from '../../ui/chip.js';
import { useSearchValues } from '../../ui/use-search-values.js';
import { t } from '../../words/t.js';
import type { Scope } from './scope.js';

/** Says which figure's records the list shows. */
export function ScopeChip({ scope }: { scope: Scope }): ReactNode {
  const [, change] = useSearchValues();
  const label = scope.label || t('An incomplete link');
  return (
    <Chip
      removeLabel={t('Remove the filter on {label}', { label })}
      onRemove={() => change({ scope: undefined, page: undefined })}
    >
      <strong>{label}</strong>
    </Chip>
  );
}
