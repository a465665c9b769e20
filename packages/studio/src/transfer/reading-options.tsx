import type { ImportRequest } from '@objectsmith/client';
import { isIndexable } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { useModel } from '../records/object-layout.js';
import { SelectField } from '../ui/select-field.js';

const ENCODINGS = [
  'utf-8',
  'windows-1250',
  'windows-1251',
  'windows-1252',
  'windows-1253',
  'windows-1254',
  'windows-1255',
  'windows-1256',
  'shift_jis',
  'gb18030',
  'big5',
  'euc-kr',
];

interface Props {
  options: ImportRequest;
  set: (changes: ImportRequest) => void;
  /** The option that the server needs before it can read the file. */
  asked: unknown;
}

/** How a file is read, where it does not say so itself. */
export function ReadingOptions({ options, set, asked }: Props): ReactNode {
  const keys = useModel().fields.filter(isIndexable);
  const error = (option: keyof ImportRequest): string | undefined =>
    asked === option ? 'The file does not settle this.' : undefined;
  return (
    <div className="card padded fields four">
      <SelectField
        label="Update records with the same"
        none="ID, if the file has it"
        error={error('matchFields')}
        choices={keys.map(({ name, label }) => ({ value: name, label }))}
        value={options.matchFields?.[0] ?? ''}
        onChange={(name) => set({ matchFields: name ? [name] : undefined })}
      />
      <SelectField<NonNullable<ImportRequest['dateOrder']> | ''>
        label="Dates"
        none="As the file shows"
        error={error('dateOrder')}
        choices={[
          { value: 'dmy', label: 'Day first: 31/12/2030' },
          { value: 'mdy', label: 'Month first: 12/31/2030' },
          { value: 'ymd', label: 'Year first: 2030/12/31' },
        ]}
        value={options.dateOrder ?? ''}
        onChange={(order) => set({ dateOrder: order || undefined })}
      />
      <SelectField<NonNullable<ImportRequest['decimal']> | ''>
        label="Numbers"
        none="As the file shows"
        error={error('decimal')}
        choices={[
          { value: 'point', label: 'Decimal point: 1,234.5' },
          { value: 'comma', label: 'Decimal comma: 1.234,5' },
        ]}
        value={options.decimal ?? ''}
        onChange={(mark) => set({ decimal: mark || undefined })}
      />
      <SelectField
        label="Character set"
        none="As the file shows"
        error={error('encoding')}
        choices={ENCODINGS.map((value) => ({ value, label: value }))}
        value={options.encoding ?? ''}
        onChange={(encoding) => set({ encoding: encoding || undefined })}
      />
    </div>
  );
}
