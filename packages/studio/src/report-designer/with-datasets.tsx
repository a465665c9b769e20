import type { DatasetDefinition } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { useDrafted, useDraftNames } from '../packages/use-drafted.js';
import { IfWellFormed } from '../reports/if-well-formed.js';
import { UnpublishedContext } from '../reports/sources.js';
import { Loaded } from '../ui/loaded.js';
import './report-designer.css';

/** Gives a designer every dataset as it will be published, and its preview those that are drafts. */
export function WithDatasets({
  children,
}: {
  children: (datasets: DatasetDefinition[]) => ReactNode;
}): ReactNode {
  const drafted = useDraftNames('dataset');
  return (
    <Loaded query={useDrafted('dataset')}>
      {(datasets) => (
        <UnpublishedContext value={datasets.filter(({ name }) => drafted.includes(name))}>
          <IfWellFormed>{children(datasets)}</IfWellFormed>
        </UnpublishedContext>
      )}
    </Loaded>
  );
}
