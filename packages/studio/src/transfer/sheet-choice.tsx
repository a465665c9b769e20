import type { ImportResult } from '@objectsmith/client';
import type { ReactNode } from 'react';
import { SelectField } from '../ui/select-field.js';
import { t } from '../words/t.js';
import { OPTION_LABELS } from './reading-options.js';

interface Props {
  /** Absent for a file that is no workbook. */
  sheets: ImportResult['sheets'];
  /** The one that is read, if any is. */
  sheet: unknown;
  onChange: (sheet: string) => void;
}

/** Which sheet of a workbook to import, where it has several. */
export function SheetChoice({ sheets = [], sheet, onChange }: Props): ReactNode {
  if (sheets.length < 2) return null;
  return (
    <div className="fields four">
      <SelectField
        label={OPTION_LABELS.sheet}
        choices={sheets.map(({ name, hidden }) => ({
          value: name,
          label: hidden ? t('{name} (hidden)', { name }) : name,
        }))}
        value={typeof sheet === 'string' ? sheet : ''}
        onChange={onChange}
      />
    </div>
  );
}
