import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useModel } from '../records/object-layout.js';
import { api } from '../server/client.js';
import { labelOf } from '../text/words.js';
import { SelectField } from '../ui/select-field.js';
import { t } from '../words/t.js';

interface Props {
  name: string | undefined;
  onChange: (name: string | undefined) => void;
}

/** The saved mapping to read a file with. Where the object has none, it shows nothing. */
export function MappingChoice({ name, onChange }: Props): ReactNode {
  const { name: object } = useModel();
  const { data: mappings = [] } = useQuery({
    queryKey: ['mappings', object],
    queryFn: async () => (await api.listMappings({ object })).mappings,
  });
  if (mappings.length === 0) return null;
  return (
    <div className="card padded fields">
      <SelectField
        label={t('Saved mapping')}
        none={t('None: go by the headers')}
        hint={mappings.find((each) => each.name === name)?.description}
        choices={mappings.map((each) => ({ value: each.name, label: labelOf(each) }))}
        value={name ?? ''}
        onChange={(chosen) => onChange(chosen || undefined)}
      />
    </div>
  );
}
