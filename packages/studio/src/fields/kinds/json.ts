import { Braces } from 'lucide-react';
import { asText } from '../../text/json.js';
import { t } from '../../words/t.js';
import { JsonInput } from './inputs.js';
import type { KindView } from './kind-view.js';
import { PlainValue } from './plain-value.js';

export const ANY_JSON: KindView = {
  group: t('Structured'),
  Icon: Braces,
  Control: JsonInput,
  ListControl: JsonInput,
  format: (_, value) => asText(value),
  Value: PlainValue,
  column: 'document',
  operators: () => [],
  Settings: () => null,
};
