import type { JsonObject } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { addressOf } from '../addresses.js';
import { FieldValue } from '../fields/field-value.js';
import { kindOf } from '../fields/kinds/kind-of.js';
import { idOf, titleOf, valueOf, type Field, type Model } from '../fields/model.js';
import type { Column } from '../ui/table.js';

export function RecordLink({ model, record }: { model: Model; record: JsonObject }): ReactNode {
  return (
    <Link className="record-link" to={addressOf.record(model.name, idOf(record))}>
      {titleOf(model, record)}
    </Link>
  );
}

/** The columns of a table of records. The title leads to the record, and is added where the fields leave it out. */
export function recordColumns(
  model: Model,
  fields: readonly Field[],
): (Column<JsonObject> & { field?: Field })[] {
  const isTitle = ({ name, reference }: Field): boolean =>
    name === model.titleField?.name && !reference;
  const link = (record: JsonObject): ReactNode => <RecordLink model={model} record={record} />;
  return [
    ...(fields.some(isTitle) ? [] : [{ title: model.label, cell: link }]),
    ...fields.map((field) => ({
      field,
      title: field.label,
      kind: kindOf(field).column === 'figure' ? ('number' as const) : undefined,
      cell: isTitle(field)
        ? link
        : (record: JsonObject) => <FieldValue brief field={field} value={valueOf(record, field)} />,
    })),
  ];
}
