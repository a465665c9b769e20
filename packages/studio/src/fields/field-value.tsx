import type { Json } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import './fields.css';
import { kindOf } from './kinds/kind-of.js';
import type { Field } from './model.js';

interface Props {
  field: Field;
  value: Json;
  /** On one line, as in a table. */
  brief?: boolean;
}

/** A field's value, to read. */
export function FieldValue({ field, value, brief }: Props): ReactNode {
  const members = field.isList && Array.isArray(value) ? value : [value];
  if (value === null || value === '' || members.length === 0) {
    return <span className="blank">—</span>;
  }
  if (!field.isList) return <Single {...{ field, value, brief }} />;
  return (
    <span className="members">
      {members.map((member, at) => (
        <span key={at}>
          <Single field={field} value={member} brief />
        </span>
      ))}
    </span>
  );
}

function Single({ field, value, brief = false }: Props): ReactNode {
  const { Value, format } = kindOf(field);
  return <Value {...{ field, value, brief }} text={format(field, value)} />;
}
