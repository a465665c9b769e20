import { Calendar, CalendarClock, Clock } from 'lucide-react';
import {
  formatDay,
  formatMoment,
  formatTime,
  fromLocalInput,
  isDay,
  toLocalInput,
} from '../../text/moments.js';
import { t } from '../../words/t.js';
import { JsonInput, TypedInput } from './inputs.js';
import type { KindView } from './kind-view.js';
import { formatPlain, PlainValue } from './plain-value.js';

const TEMPORAL = {
  group: t('Dates and times'),
  ListControl: JsonInput,
  Value: PlainValue,
  column: 'text',
  operators: () => ['equals', 'not_equals', 'after', 'before'],
  Settings: () => null,
} satisfies Partial<KindView>;

/** A filter's value may be no date, such as `{today}`. */
function ifDate(format: (text: string) => string): KindView['format'] {
  return (field, value) =>
    typeof value === 'string' && !Number.isNaN(Date.parse(value))
      ? format(value)
      : formatPlain(field, value);
}

export const DAY: KindView = {
  ...TEMPORAL,
  Icon: Calendar,
  Control: (props) => <TypedInput {...props} type="date" />,
  format: ifDate(formatDay),
};

export const MOMENT: KindView = {
  ...TEMPORAL,
  Icon: CalendarClock,
  Control: (props) => (
    <TypedInput
      {...props}
      type="datetime-local"
      write={(value) => (typeof value === 'string' ? toLocalInput(value) : '')}
      read={fromLocalInput}
    />
  ),
  // A filter may name a whole day.
  format: ifDate((text) => (isDay(text) ? formatDay(text) : formatMoment(text))),
};

export const TIME: KindView = {
  ...TEMPORAL,
  Icon: Clock,
  Control: (props) => (
    <TypedInput {...props} type="time" step={1} read={(text) => text.padEnd(8, ':00')} />
  ),
  format: (field, value) =>
    typeof value === 'string' && /^([01]\d|2[0-3])(:[0-5]\d){1,2}$/.test(value)
      ? formatTime(value)
      : formatPlain(field, value),
};
