import type { KeyName } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { t } from '../words/t.js';

/** Follows the name of whoever did something, if they did it with an API key. */
export function ByKey({ apiKey }: { apiKey: KeyName | undefined }): ReactNode {
  return apiKey && ` ${t('with the key “{name}”', { name: apiKey.name })}`;
}
