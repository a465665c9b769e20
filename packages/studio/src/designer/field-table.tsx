import { fieldTraits, type FieldDefinition, type ObjectDefinition } from '@objectsmith/spec';
import { Columns3, Trash2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DesignerProps } from '../editors/designer-props.js';
import { kindOf } from '../fields/kinds/kind-of.js';
import { asText, memberOf } from '../text/json.js';
import { labelOf } from '../text/words.js';
import { Badge } from '../ui/badge.js';
import { Button } from '../ui/button.js';
import { Empty } from '../ui/empty.js';
import { Table } from '../ui/table.js';
import { plural, t, translate } from '../words/t.js';
import { publishedName, withFieldBack, withOthers, withoutField } from './edit-fields.js';

interface Row {
  name: string;
  label: string;
  field: FieldDefinition;
  /** The extension that adds it. It is edited there. */
  extension: string | undefined;
  isRemoved: boolean;
}

/** An object's fields, with how each differs from what is published. A removed one stays listed until then. */
export function FieldTable({
  body,
  published,
  isReadOnly,
  onChange,
  onOpen,
}: DesignerProps<ObjectDefinition> & { onOpen: (name: string) => void }): ReactNode {
  const kept = new Set(
    Object.entries(body.fields).map(([name, field]) => publishedName(name, field, published)),
  );
  const rows = withOthers(body.fields, published?.fields, (name) => !kept.has(name)).map(
    ([name, field]): Row => {
      const extension = (field as { _extension?: string })._extension;
      return {
        name,
        field,
        extension,
        label: labelOf({ name, label: field.label }),
        isRemoved: !extension && !Object.hasOwn(body.fields, name),
      };
    },
  );

  function status({ name, field, extension, isRemoved }: Row): ReactNode {
    if (extension) return <Badge>{t('From {extension}', { extension })}</Badge>;
    if (isRemoved) return <Badge tone="danger">{t('Removed')}</Badge>;
    const origin = publishedName(name, field, published);
    if (origin === undefined) return <Badge tone="good">{t('New')}</Badge>;
    if (origin !== name) return <Badge tone="accent">{t('Was {origin}', { origin })}</Badge>;
    return (
      JSON.stringify(memberOf(published?.fields, name)) !== JSON.stringify(field) && (
        <Badge tone="accent">{t('Changed')}</Badge>
      )
    );
  }
  function title({ name, label, field, extension, isRemoved }: Row): ReactNode {
    const { Icon } = kindOf(field);
    return (
      <span className="with-icon">
        <Icon />
        {isRemoved ? (
          <del className="muted">{label}</del>
        ) : isReadOnly || extension ? (
          label
        ) : (
          <button type="button" className="link" onClick={() => onOpen(name)}>
            {label}
          </button>
        )}
      </span>
    );
  }
  function action({ name, label, extension, isRemoved }: Row): ReactNode {
    if (extension) return null;
    return isRemoved ? (
      <Button
        variant="quiet"
        icon={Undo2}
        aria-label={t('Keep {label}', { label })}
        onClick={() => onChange(withFieldBack(body, published, name))}
      />
    ) : (
      <Button
        variant="quiet"
        icon={Trash2}
        aria-label={t('Remove {label}', { label })}
        onClick={() => onChange(withoutField(body, name))}
      />
    );
  }
  return (
    <Table
      label={t('Fields')}
      rows={rows}
      keyOf={({ name }) => name}
      empty={<Empty icon={Columns3} title={t('No fields yet')} />}
      columns={[
        { title: t('Field'), cell: title },
        { title: t('Name'), cell: ({ name }) => <code>{name}</code> },
        { title: t('Type'), cell: ({ field }) => translate(fieldTraits(field).label) },
        {
          title: t('Details'),
          cell: ({ field }) => <span className="muted">{describe(field)}</span>,
        },
        { title: t('Status'), cell: status },
        !isReadOnly && { title: t('Actions'), kind: 'actions', cell: action },
      ]}
    />
  );
}

const SUMMARIES = {
  count: (source: string) => t('count of {source}', { source }),
  sum: (source: string) => t('sum of {source}', { source }),
  avg: (source: string) => t('avg of {source}', { source }),
  min: (source: string) => t('min of {source}', { source }),
  max: (source: string) => t('max of {source}', { source }),
};

function describe({
  required,
  unique,
  multiple,
  reference,
  options,
  expression,
  summaryOperations: summary,
}: FieldDefinition): string {
  return [
    required && t('required'),
    unique && t('unique'),
    reference &&
      (multiple ? t('several of {reference}', { reference }) : t('one {reference}', { reference })),
    options && plural(options.length, '{count} option', '{count} options'),
    expression && `= ${typeof expression === 'string' ? expression : asText(expression.source)}`,
    summary &&
      SUMMARIES[summary.function]([summary.object, summary.field].filter(Boolean).join('.')),
  ]
    .filter(Boolean)
    .join(', ');
}
