import {
  fieldTraits,
  type DatasetDefinition,
  type Dimension,
  type Measure,
} from '@objectsmith/spec';
import type { ReactNode } from 'react';
import type { DesignerProps } from '../editors/designer-props.js';
import { WithModel } from '../editors/with-model.js';
import { WithPreview } from '../editors/with-preview.js';
import type { Field, Model } from '../fields/model.js';
import { choicesOf, fieldAt, offeredFields } from '../fields/paths.js';
import { IfWellFormed } from '../reports/if-well-formed.js';
import { labelOf, nameFor } from '../text/words.js';
import { SelectField } from '../ui/select-field.js';
import { TextField } from '../ui/text-field.js';
import { t } from '../words/t.js';
import { calculationsOf } from './calculations.js';
import { PERIODS } from './choices.js';
import { DatasetPreview } from './dataset-preview.js';
import { FilterEditor } from './filter-editor.js';
import { FoldingList } from './folding-list.js';
import { MeasureSettings } from './measure-settings.js';
import './report-designer.css';

type Props = DesignerProps<DatasetDefinition>;

export function DatasetDesigner(props: Props): ReactNode {
  const { body, isReadOnly } = props;
  return (
    <WithModel object={body.object}>
      {(model) => (
        <IfWellFormed>
          <WithPreview isReadOnly={isReadOnly} preview={<DatasetPreview body={body} />}>
            <Settings {...props} model={model} />
          </WithPreview>
        </IfWellFormed>
      )}
    </WithModel>
  );
}

const isDate = (field: Field | undefined): boolean =>
  field !== undefined && fieldTraits(field).calendar !== null;

function Settings({ body, model, onChange }: Props & { model: Model }): ReactNode {
  const { dimensions = [], measures = [] } = body;
  const set = (changes: Partial<DatasetDefinition>): void => onChange({ ...body, ...changes });
  // Reports go by these names, so they stay when a label changes.
  const taken = [...dimensions, ...measures].map(({ name }) => name);
  const calculations = calculationsOf(
    model,
    measures.map(({ name }) => name),
  );
  const groupable = offeredFields(model).filter(
    (field) => !field.refusal && fieldTraits(field).isComparable,
  );

  function dimensionOf(path: string): Dimension {
    const field = fieldAt(model, path);
    const name = nameFor(path, 'dimension', taken);
    return {
      name,
      label: field?.label,
      field: path,
      dateGranularity: isDate(field) ? 'month' : undefined,
    };
  }
  function measureOf(choice: string): Measure {
    const { label, settings } = calculations.find(({ value }) => value === choice) ?? {};
    return { name: nameFor(settings?.derived?.op ?? choice, 'measure', taken), label, ...settings };
  }
  return (
    <>
      <TextField label={t('Label')} value={body.label ?? ''} onChange={(label) => set({ label })} />
      <FilterEditor
        subject={t('the dataset')}
        model={model}
        filter={body.filter}
        onChange={(filter) => set({ filter })}
      />
      <FoldingList
        title={t('Dimensions')}
        description={t('What records can be grouped by.')}
        members={dimensions}
        keyOf={({ name }) => name}
        nameOf={labelOf}
        adding={{ label: t('Add a dimension'), choices: choicesOf(groupable), make: dimensionOf }}
        onChange={(next) => set({ dimensions: next })}
      >
        {(dimension, change) => (
          <>
            <TextField
              label={t('Label of the dimension')}
              hint={t('It groups by {field}.', {
                field: fieldAt(model, dimension.field)?.label ?? dimension.field,
              })}
              value={dimension.label ?? ''}
              onChange={(label) => change({ ...dimension, label: label || undefined })}
            />
            {isDate(fieldAt(model, dimension.field)) && (
              <SelectField
                label={t('Periods')}
                none={dimension.dateGranularity ? undefined : ''}
                choices={PERIODS}
                value={dimension.dateGranularity ?? ''}
                onChange={(next) => change({ ...dimension, dateGranularity: next || undefined })}
              />
            )}
          </>
        )}
      </FoldingList>
      <FoldingList
        title={t('Measures')}
        description={t('What is counted or added up for each group.')}
        members={measures}
        keyOf={({ name }) => name}
        nameOf={labelOf}
        adding={{ label: t('Add a measure'), choices: calculations, make: measureOf }}
        onChange={(next) => set({ measures: next })}
      >
        {(measure, change) => (
          <MeasureSettings
            {...{ model, measure }}
            others={measures.filter((each) => each !== measure)}
            onChange={change}
          />
        )}
      </FoldingList>
    </>
  );
}
