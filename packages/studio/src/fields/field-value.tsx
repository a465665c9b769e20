import type { Json } from '@objectsmith/spec';
import { lazy, Suspense, type ReactNode } from 'react';
import { Link } from 'react-router';
import { addressOf } from '../addresses.js';
import { useWorkspace } from '../session/workspace.js';
import { isObject, pretty } from '../text/json.js';
import { Badge, type Tone } from '../ui/badge.js';
import { MARKUP_TYPES } from './field-types.js';
import './fields.css';
import { formatValue } from './format-value.js';
import { idOf, titleOf, USERS, type Field } from './model.js';

const Markup = lazy(async () => ({ default: (await import('./markup.js')).Markup }));

const OPTION_TONES: readonly Tone[] = ['neutral', 'accent', 'warning', 'good'];

interface Props {
  field: Field;
  value: Json;
  /** On one line, as in a table. */
  brief?: boolean;
}

/** A field's value, to read. */
export function FieldValue({ field, value, brief }: Props): ReactNode {
  const members = field.isList && Array.isArray(value) ? value : [value];
  if (value === null || value === '' || members.length === 0) {
    return <span className="blank">—</span>;
  }
  if (!field.isList) return <Single {...{ field, value, brief }} />;
  return (
    <span className="members">
      {members.map((member, at) => (
        <span key={at}>
          <Single field={field} value={member} brief />
        </span>
      ))}
    </span>
  );
}

function Single({ field, value, brief }: Props): ReactNode {
  const workspace = useWorkspace();
  const { type, kind, options = [] } = field;
  if (kind === 'reference') {
    const target = workspace.model(field.reference);
    if (!target || !isObject(value)) return <code className="muted">{idOf(value)}</code>;
    const title = titleOf(target, value);
    return target === USERS ? (
      title
    ) : (
      <Link to={addressOf.record(target.name, idOf(value))}>{title}</Link>
    );
  }

  const text = formatValue(field, value);
  if (kind === 'option') {
    const place = options.findIndex((option) => option.value === value);
    return <Badge tone={OPTION_TONES[place % OPTION_TONES.length]}>{text}</Badge>;
  }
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
  if (brief) return text.slice(0, 200);
  if (MARKUP_TYPES.includes(type)) {
    return (
      <Suspense>
        <Markup text={text} isMarkdown={type === 'markdown'} />
      </Suspense>
    );
  }
  if (type === 'code' || typeof value === 'object') {
    return <pre className="block">{typeof value === 'object' ? pretty(value) : text}</pre>;
  }
  return <span className="text">{text}</span>;
}
