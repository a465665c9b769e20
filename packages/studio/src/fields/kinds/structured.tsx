import { fieldTraits, type Json } from '@objectsmith/spec';
import { Table2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { asText } from '../../text/json.js';
import { Table } from '../../ui/table.js';
import { plural, t } from '../../words/t.js';
import type { Field } from '../model.js';
import type { KindView, ShownProps } from './kind-view.js';
import { PlainValue } from './plain-value.js';
import { SheetControl } from './sheet-control.js';
import { sheetOf, type Row } from './sheet.js';
import './structured.css';

export const STRUCTURED: KindView = {
  group: t('Structured'),
  Icon: Table2,
  Control: SheetControl,
  ListControl: SheetControl,
  format,
  Value,
  column: 'document',
  operators: () => [],
  Settings: () => null,
};

function format(field: Field, value: Json): string {
  const { structure } = fieldTraits(field);
  const members = Object.entries(typeof value === 'object' ? (value ?? {}) : {});
  if (structure === 'list') return plural(members.length, '{count} row', '{count} rows');
  return members
    .map(([name, member]) => (structure === 'map' ? name : `${name}: ${asText(member)}`))
    .join(', ');
}

function Value(props: ShownProps): ReactNode {
  const { field, value, brief } = props;
  const { structure } = fieldTraits(field);
  const sheet = brief ? undefined : sheetOf(value, structure);
  if (!sheet?.rows.length) return <PlainValue {...props} />;
  const isObject = structure === 'object';
  return (
    <Table<[number, Row]>
      label={field.label}
      rows={[...sheet.rows.entries()]}
      keyOf={([at]) => at}
      columns={[
        structure !== 'list' && { title: t('Name'), cell: ([, { name }]) => name },
        ...sheet.columns.map((title, at) => ({
          title: isObject ? t('Value') : title,
          cell: ([, { cells }]: [number, Row]) => <span className="text">{cells[at]?.text}</span>,
        })),
      ]}
    />
  );
}
