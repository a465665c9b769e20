import type { ImportRequest, ImportResult } from '@objectsmith/client';
import { fieldTraits } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import type { Field } from '../fields/model.js';
import { useModel } from '../records/object-layout.js';
import { withMember } from '../text/json.js';
import { Section } from '../ui/section.js';
import { SelectField } from '../ui/select-field.js';
import { t } from '../words/t.js';
import { OPTION_LABELS } from './reading-options.js';

interface Props {
  /** The columns as the server last read them. */
  columns: ImportResult['columns'];
  derived: ImportResult['derived'];
  options: ImportRequest;
  onChange: (mapping: ImportRequest['mapping']) => void;
}

/** The field that each column of a file goes to. */
export function ColumnMapping({ columns, derived = [], options, onChange }: Props): ReactNode {
  const { byName } = useModel();
  const { mapping, matchFields = [], treatAsHistorical = false } = options;
  const takesColumn = (field: Field): boolean =>
    field.isEditable ||
    matchFields.includes(field.name) ||
    (treatAsHistorical && !field.isVirtual && fieldTraits(field).filledBy === 'counter');
  const fields = new Map([
    ...columns.map(({ column, field }) => [column, field] as const),
    ...Object.entries(mapping ?? {}),
  ]);
  if (fields.size === 0) return null;
  return (
    <Section title={OPTION_LABELS.mapping}>
      <div className="card padded fields four">
        {[...fields].map(([column, field]) => (
          <SelectField
            key={column}
            label={column || t('Without a header')}
            none={
              derived.some((each) => each.columns.includes(column))
                ? t('As the mapping says')
                : t('Leave out')
            }
            choices={[...byName.values()]
              .filter((each) => takesColumn(each) || each.name === field)
              .map(({ name, label }) => ({ value: name, label }))}
            value={field ?? ''}
            onChange={(name) => onChange(withMember(mapping, column, name || null))}
          />
        ))}
      </div>
    </Section>
  );
}
