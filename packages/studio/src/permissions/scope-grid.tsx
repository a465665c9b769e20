import type { RecordScope } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { SCOPE_LABELS } from '../sharing/scope-labels.js';
import { memberOf, withMember } from '../text/json.js';
import { labelOf } from '../text/words.js';
import { Section } from '../ui/section.js';
import { Select, type Choice } from '../ui/select.js';
import { Table, type Column } from '../ui/table.js';
import { t } from '../words/t.js';
import type { GridProps } from './object-grid.js';

const CHOICES = Object.entries(SCOPE_LABELS).map(([value, label]) => ({
  value,
  label,
})) as Choice<RecordScope>[];

const KEYS = [
  ['readScope', t('Reads')],
  ['writeScope', t('Edits and deletes')],
] as const;

/** Whose records count as the holder's own, for the objects that the set names and whose records have owners. */
export function ScopeGrid({ body, objects, isReadOnly, onChange }: GridProps): ReactNode {
  const rows = Object.entries(body.objects ?? {}).flatMap(([name, entry]) => {
    const object = objects.find((each) => each.name === name);
    const { sharingModel = 'private' } = object ?? {};
    const isOwned = object ? ['private', 'public_read'].includes(sharingModel) : name === '*';
    const title = name === '*' ? t('Any other object') : labelOf(object ?? { name });
    return isOwned || entry.readScope || entry.writeScope ? { name, title } : [];
  });
  const columns = KEYS.map(([key, title]): Column<(typeof rows)[number]> => ({
    title,
    cell(row) {
      const entry = memberOf(body.objects, row.name);
      return (
        <Select
          aria-label={`${title}: ${row.title}`}
          disabled={isReadOnly}
          choices={CHOICES}
          value={entry?.[key] ?? 'own'}
          onChange={(scope) => {
            const wider = scope === 'own' ? undefined : scope;
            // A write scope alone would open nothing, so reading comes along unless that has its own.
            const next = { ...entry, readScope: entry?.readScope ?? wider, [key]: wider };
            onChange({ ...body, objects: withMember(body.objects, row.name, next) });
          }}
        />
      );
    },
  }));
  return (
    <Section
      title={t('Whose records')}
      description={t(
        'A private record is its owner’s. Here you widen that, along the organization chart. Holders can change only what they can read.',
      )}
    >
      <Table
        label={t('Record scopes')}
        rows={rows}
        keyOf={({ name }) => name}
        empty={<p className="card line muted">{t('Allow something on a private object first.')}</p>}
        columns={[{ title: t('Object'), cell: ({ title }) => title }, ...columns]}
      />
    </Section>
  );
}
