import type { ReactNode } from 'react';
import { memberOf, withMember } from '../text/json.js';
import { labelOf } from '../text/words.js';
import { Section } from '../ui/section.js';
import { Select } from '../ui/select.js';
import { Table } from '../ui/table.js';
import { t } from '../words/t.js';
import type { GridProps } from './object-grid.js';

const LEVELS = {
  hidden: { readable: false },
  read: { readable: true, editable: false },
  edit: { readable: true, editable: true },
};

type Level = keyof typeof LEVELS;

const CHOICES = [
  { value: 'hidden', label: t('Hidden') },
  { value: 'read', label: t('Read only') },
  { value: 'edit', label: t('Read and edit') },
] as const;

/** The fields of which a set says something other than of their object. */
export function FieldGrid({ body, objects, isReadOnly, onChange }: GridProps): ReactNode {
  const fields = objects.flatMap((object) =>
    Object.entries(object.fields).map(([name, { label }]) => ({
      value: `${object.name}.${name}`,
      label: labelOf({ name, label }),
      group: labelOf(object),
    })),
  );
  const set = (key: string, level: Level | ''): void =>
    onChange({ ...body, fields: withMember(body.fields, key, level ? LEVELS[level] : undefined) });
  function levelOf(key: string): Level {
    const { readable, editable } = memberOf(body.fields, key) ?? {};
    return readable === false ? 'hidden' : editable ? 'edit' : 'read';
  }
  return (
    <Section
      title={t('Fields')}
      description={t('A field follows its object, unless a set that the user holds names it.')}
      actions={
        !isReadOnly && (
          <Select
            aria-label={t('Name a field')}
            none={t('Name a field…')}
            choices={fields.filter(({ value }) => !memberOf(body.fields, value))}
            value=""
            onChange={(key) => set(key, 'read')}
          />
        )
      }
    >
      <Table
        label={t('Field permissions')}
        rows={Object.keys(body.fields ?? {})}
        keyOf={(key) => key}
        empty={<p className="card line muted">{t('This set names no field.')}</p>}
        columns={[
          { title: t('Field'), cell: (key) => <code>{key}</code> },
          {
            title: t('Access'),
            cell: (key) => (
              <Select<Level | ''>
                aria-label={t('Access to {key}', { key })}
                none={t('As its object')}
                disabled={isReadOnly}
                choices={CHOICES}
                value={levelOf(key)}
                onChange={(level) => set(key, level)}
              />
            ),
          },
        ]}
      />
    </Section>
  );
}
