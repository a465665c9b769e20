import type { DatasetDefinition } from '@objectsmith/spec';
import { useState, type ReactNode } from 'react';
import { ReportView } from '../reports/report-view.js';
import { UnpublishedContext } from '../reports/sources.js';
import { useWorkspace } from '../session/workspace.js';
import { SelectField } from '../ui/select-field.js';
import { t } from '../words/t.js';
import { byName } from './choices.js';
import { useSettled } from './use-settled.js';

/** All of a dataset's measures, by one of its dimensions. */
export function DatasetPreview({ body }: { body: DatasetDefinition }): ReactNode {
  const dataset = useSettled(body);
  const { name, label, object, dimensions = [], measures = [] } = dataset;
  const [chosen, setChosen] = useState<string>();
  const by = dimensions.find((each) => each.name === chosen) ?? dimensions.at(-1);
  if (!useWorkspace().readable(object)) {
    return (
      <p className="muted">
        {t('Figures show here once the object is published, if you may read it.')}
      </p>
    );
  }
  const [rows, values] = [by ? [by.name] : [], measures.map((measure) => measure.name)];
  return (
    <UnpublishedContext value={[dataset]}>
      {by && (
        <SelectField
          label={t('Group by')}
          choices={byName(dimensions)}
          value={by.name}
          onChange={setChosen}
        />
      )}
      <ReportView report={{ name, label, dataset: name, rows, values }} />
    </UnpublishedContext>
  );
}
