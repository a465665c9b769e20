import { fieldTraits, type FieldType } from '@objectsmith/spec';
import { Type } from 'lucide-react';
import { lazy, Suspense, type InputHTMLAttributes, type ReactNode } from 'react';
import { TextField } from '../../ui/text-field.js';
import { t } from '../../words/t.js';
import { BoundInput, LinesInput, TypedInput } from './inputs.js';
import type { KindView, SettingsProps, ShownProps, ValueProps } from './kind-view.js';
import { formatPlain, PlainValue } from './plain-value.js';

const Markup = lazy(async () => ({ default: (await import('../markup.js')).Markup }));

const QrCode = lazy(async () => ({ default: (await import('../qr-code.js')).QrCode }));

const MARKUP_TYPES: readonly FieldType[] = ['markdown', 'richtext', 'html'];

type Look = Pick<InputHTMLAttributes<HTMLElement>, 'inputMode' | 'autoCapitalize' | 'className'>;

const LOOKS: Partial<Record<FieldType, Look>> = {
  email: { inputMode: 'email', autoCapitalize: 'none' },
  url: { inputMode: 'url', autoCapitalize: 'none' },
  phone: { inputMode: 'tel' },
  code: { className: 'mono' },
  html: { className: 'mono' },
};

export const TEXT: KindView = {
  group: t('Text'),
  Icon: Type,
  Control,
  ListControl: LinesInput,
  format: formatPlain,
  Value,
  column: 'text',
  operators: (field) => [
    'contains',
    'starts_with',
    ...(fieldTraits(field).isLong ? [] : ['equals', 'not_equals']),
  ],
  Settings,
};

function Control(props: ValueProps): ReactNode {
  const { isWide, type } = props.field;
  return <TypedInput {...props} rows={isWide ? 4 : undefined} {...LOOKS[type]} />;
}

function Value(props: ShownProps): ReactNode {
  const { field, text, brief } = props;
  const { type } = field;
  if (type === 'email') {
    return <a href={`mailto:${encodeURIComponent(text).replace('%40', '@')}`}>{text}</a>;
  }
  if (type === 'url' && /^https?:\/\//i.test(text)) {
    return (
      <a href={text} target="_blank" rel="noreferrer">
        {text}
      </a>
    );
  }
  if (type === 'color' && /^#[\da-f]{3,8}$/i.test(text)) {
    return (
      <>
        <span className="swatch" style={{ backgroundColor: text }} /> {text}
      </>
    );
  }
  if (!brief && type === 'qrcode') {
    return (
      <>
        <Suspense>
          <QrCode text={text} label={field.label} />
        </Suspense>
        <PlainValue {...props} />
      </>
    );
  }
  if (!brief && MARKUP_TYPES.includes(type)) {
    return (
      <Suspense>
        <Markup text={text} isMarkdown={type === 'markdown'} />
      </Suspense>
    );
  }
  return !brief && type === 'code' ? (
    <pre className="block">{text}</pre>
  ) : (
    <PlainValue {...props} />
  );
}

function Settings(props: SettingsProps): ReactNode {
  const { field, set } = props;
  if (fieldTraits(field).filledBy !== 'counter') {
    return <BoundInput {...props} name="maxLength" label={t('Most characters')} least={1} />;
  }
  return (
    <TextField
      label={t('Format')}
      code
      placeholder="T-{0000}"
      hint={t(
        'With {year}, {month} or {day} in it, counting starts anew each year, month or day.',
        { year: '{YYYY}', month: '{MM}', day: '{DD}' },
      )}
      value={field.autonumberFormat ?? ''}
      onChange={(format) => set({ autonumberFormat: format || undefined })}
    />
  );
}
