import type { Json } from '@objectsmith/spec';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { FieldValue } from '../fields/field-value.js';
import type { Field } from '../fields/model.js';
import { TextDiff } from '../plan/text-diff.js';
import { asText, pretty } from '../text/json.js';
import { t } from '../words/t.js';
import './changes.css';

interface Props {
  field: Field;
  from: Json;
  to: Json;
  /** The record was created with this value, so there is no earlier one to show. */
  isFirst: boolean;
}

/** What one write did to one field. A long value is shown as the lines that differ. */
export function FieldChange({ field, from, to, isFirst }: Props): ReactNode {
  if (field.isWide && !field.isList) {
    return <TextDiff title={field.label} from={linesOf(from)} to={linesOf(to)} />;
  }
  return (
    <div className="field-change">
      <span className="muted">{field.label}</span>
      <div className="row">
        {!isFirst && (
          <>
            <del>
              <FieldValue field={field} value={from} />
            </del>
            <ArrowRight role="img" aria-label={t('became')} />
          </>
        )}
        <ins>
          <FieldValue field={field} value={to} />
        </ins>
      </div>
    </div>
  );
}

function linesOf(value: Json): string {
  return value !== null && typeof value === 'object' ? pretty(value) : asText(value);
}
