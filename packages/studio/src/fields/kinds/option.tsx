import { fieldTraits, type FieldDefinition } from '@objectsmith/spec';
import { List } from 'lucide-react';
import { Badge, type Tone } from '../../ui/badge.js';
import { t } from '../../words/t.js';
import { LinesInput, TypedInput } from './inputs.js';
import type { KindView } from './kind-view.js';
import { OptionControl } from './option-control.js';
import { OptionsEditor } from './options-editor.js';
import { formatPlain } from './plain-value.js';

const TONES: readonly Tone[] = ['neutral', 'accent', 'warning', 'good'];

/** Whether a field takes only its options. */
const isClosed = (field: FieldDefinition): boolean => fieldTraits(field).needs === 'options';

export const OPTION: KindView = {
  group: t('Choices'),
  Icon: List,
  Control: (props) =>
    isClosed(props.field) ? <OptionControl {...props} /> : <TypedInput {...props} />,
  ListControl: (props) =>
    isClosed(props.field) ? <OptionControl {...props} /> : <LinesInput {...props} />,
  format: (field, value) =>
    field.options?.find((option) => option.value === value)?.label ?? formatPlain(field, value),
  Value({ field: { options = [] }, value, text }) {
    const place = options.findIndex((option) => option.value === value);
    return <Badge tone={TONES[place % TONES.length]}>{text}</Badge>;
  },
  column: 'text',
  operators: () => ['equals', 'not_equals'],
  Settings: (props) => isClosed(props.field) && <OptionsEditor {...props} />,
};
