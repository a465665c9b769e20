import type { ImportRequest } from '@objectsmith/client';
import { isIndexable } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { useModel } from '../records/object-layout.js';
import { useWorkspace } from '../session/workspace.js';
import { Checkbox } from '../ui/checkbox.js';
import { SelectField } from '../ui/select-field.js';
import { t } from '../words/t.js';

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

/** What this screen calls the options that the server's messages name. */
export const OPTION_LABELS = {
  matchFields: t('Update records with the same'),
  dateOrder: t('Dates'),
  decimal: t('Numbers'),
  encoding: t('Character set'),
  mapping: t('Columns'),
  round: t('Round numbers'),
  sheet: t('Sheet'),
  treatAsHistorical: t('These are historical records'),
} satisfies Partial<Record<keyof ImportRequest, string>>;

interface Props {
  options: ImportRequest;
  set: (changes: ImportRequest) => void;
  /** The option that the server needs before it can read the file. */
  asked: unknown;
}

/** How a file is read, where it does not say so itself. */
export function ReadingOptions({ options, set, asked }: Props): ReactNode {
  const { name: object, fields } = useModel();
  const keys = fields.filter((field) => isIndexable(field) && !field.isVirtual);
  const mayBypass = useWorkspace().may('modifyAllRecords', object);
  const error = (option: keyof ImportRequest): string | undefined =>
    asked === option ? t('The file does not settle this.') : undefined;
  return (
    <div className="card padded stack">
      <div className="fields four">
        <SelectField
          label={OPTION_LABELS.matchFields}
          none={options.mappingName ? t('As the mapping says') : t('ID, if the file has it')}
          error={error('matchFields')}
          choices={keys.map(({ name, label }) => ({ value: name, label }))}
          value={options.matchFields?.[0] ?? ''}
          onChange={(name) => set({ matchFields: name ? [name] : undefined })}
        />
        <SelectField<NonNullable<ImportRequest['dateOrder']> | ''>
          label={OPTION_LABELS.dateOrder}
          none={t('As the file shows')}
          error={error('dateOrder')}
          choices={[
            { value: 'dmy', label: t('Day first: 31/12/2030') },
            { value: 'mdy', label: t('Month first: 12/31/2030') },
            { value: 'ymd', label: t('Year first: 2030/12/31') },
          ]}
          value={options.dateOrder ?? ''}
          onChange={(order) => set({ dateOrder: order || undefined })}
        />
        <SelectField<NonNullable<ImportRequest['decimal']> | ''>
          label={OPTION_LABELS.decimal}
          none={t('As the file shows')}
          error={error('decimal')}
          choices={[
            { value: 'point', label: t('Decimal point: 1,234.5') },
            { value: 'comma', label: t('Decimal comma: 1.234,5') },
          ]}
          value={options.decimal ?? ''}
          onChange={(mark) => set({ decimal: mark || undefined })}
        />
        <SelectField
          label={OPTION_LABELS.encoding}
          none={t('As the file shows')}
          error={error('encoding')}
          choices={ENCODINGS.map((value) => ({ value, label: value }))}
          value={options.encoding ?? ''}
          onChange={(encoding) => set({ encoding: encoding || undefined })}
        />
      </div>
      <div className="row loose">
        <Checkbox checked={options.round === true} onChange={(round) => set({ round })}>
          {OPTION_LABELS.round}
        </Checkbox>
        {mayBypass && (
          <Checkbox
            checked={options.treatAsHistorical === true}
            onChange={(treatAsHistorical) => set({ treatAsHistorical })}
          >
            {OPTION_LABELS.treatAsHistorical}
            <small>{t('They keep their numbers, and may be in any state, such as closed.')}</small>
          </Checkbox>
        )}
      </div>
    </div>
  );
}
