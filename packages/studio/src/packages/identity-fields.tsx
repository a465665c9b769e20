import type { ReactNode } from 'react';
import { nameFor } from '../text/words.js';
import { TextField } from '../ui/text-field.js';
import { useValues } from '../ui/use-values.js';
import { t } from '../words/t.js';

interface Identity {
  id: string;
  name: string;
  namespace: string;
}

/** The inputs that name a new package, and their values. The id and the namespace follow the name until they are typed. */
export function useIdentityFields(initialName = ''): [ReactNode, Identity] {
  const [values, bind] = useValues<Pick<Identity, 'name'> & Partial<Identity>>({
    name: initialName,
  });
  const { name, namespace = name && nameFor(name, 'app') } = values;
  const id = values.id ?? (namespace && `com.example.${namespace}`);
  return [
    <>
      <TextField label={t('Name')} autoFocus required {...bind('name')} />
      <TextField
        label={t('Namespace')}
        code
        required
        hint={t('Its objects are named {prefix}_…', { prefix: namespace || 'namespace' })}
        {...bind('namespace')}
        value={namespace}
      />
      <TextField
        label="ID"
        code
        required
        hint={t('A reverse domain name. It cannot be changed later.')}
        {...bind('id')}
        value={id}
      />
    </>,
    { id, name, namespace },
  ];
}
