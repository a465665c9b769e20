import type { Json, NoticeChannel } from '@objectsmith/spec';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ExpressionField } from '../expressions/expression-input.js';
import { useContents } from '../packages/package-contents.js';
import { listItems } from '../server/metadata-queries.js';
import { messageOf } from '../server/refusals.js';
import { asText } from '../text/json.js';
import { labelOf } from '../text/words.js';
import { Checkbox } from '../ui/checkbox.js';
import { SelectField } from '../ui/select-field.js';
import { t } from '../words/t.js';

interface Props {
  label: string;
  hint?: string | undefined;
  value: Json | undefined;
  onChange: (value: Json) => void;
}

const CHANNELS: Record<NoticeChannel, string> = { inbox: t('Inbox'), email: t('Email') };

const listOf = (value: Json | undefined): Json[] =>
  Array.isArray(value) ? value : value ? [value] : [];

/** One input for each recipient, and an empty one for the next. */
export function RecipientsInput({ label, hint, value, onChange }: Props): ReactNode {
  const shown = [...listOf(value), ''];
  return shown.map((recipient, at) => (
    <ExpressionField
      key={at}
      isTemplate
      label={at === 0 ? label : t('Recipient {number}', { number: at + 1 })}
      hint={at === shown.length - 1 ? hint : undefined}
      value={asText(recipient)}
      onChange={(text) => {
        // An emptied one keeps its place, so that the next does not slip under the cursor.
        const next = shown.with(at, text);
        onChange(next.slice(0, next.findLastIndex(Boolean) + 1));
      }}
    />
  ));
}

/** A notice has a channel at all times. */
export function ChannelsInput({ label, value, onChange }: Props): ReactNode {
  const chosen = listOf(value).length > 0 ? listOf(value) : ['inbox'];
  return (
    <div className="row" role="group" aria-label={label}>
      {label}
      {Object.entries(CHANNELS).map(([channel, words]) => (
        <Checkbox
          key={channel}
          checked={chosen.includes(channel)}
          disabled={chosen.length === 1 && chosen.includes(channel)}
          onChange={(isSet) =>
            onChange(isSet ? [...chosen, channel] : chosen.filter((each) => each !== channel))
          }
        >
          {words}
        </Checkbox>
      ))}
    </div>
  );
}

export function TemplateSelect(props: {
  label: string;
  value: string;
  onChange: (name: string) => void;
}): ReactNode {
  const { data = [], error } = useQuery({
    queryKey: ['email templates'],
    queryFn: () => listItems('email_template'),
  });
  const drafts = useContents().entries.filter(
    ({ type, isPublished }) => type === 'email_template' && !isPublished,
  );
  const choices = [...data, ...drafts].map(({ name, label }) => ({
    value: name,
    label: labelOf({ name, label: typeof label === 'string' ? label : undefined }),
  }));
  return (
    <SelectField
      {...props}
      none={t('None')}
      error={error ? messageOf(error) : undefined}
      choices={choices}
    />
  );
}
