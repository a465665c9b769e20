import type { ItemAction, Json, Plan } from '@objectsmith/spec';
import { useState, type ReactNode } from 'react';
import { pretty } from '../text/json.js';
import { Badge, type Tone } from '../ui/badge.js';
import { t } from '../words/t.js';
import { TextDiff } from './text-diff.js';

export const ACTIONS: Record<ItemAction, { label: string; tone: Tone }> = {
  create: { label: t('Create'), tone: 'good' },
  update: { label: t('Change'), tone: 'accent' },
  delete: { label: t('Delete'), tone: 'danger' },
};

const ONE_LINE = 76;

/** One item of a plan, which unfolds into its differences. */
export function ItemChanges({
  type,
  name,
  action,
  changes,
  isOpen,
}: Plan['items'][number] & { isOpen: boolean }): ReactNode {
  const [isShown, setShown] = useState(isOpen);
  return (
    <details open={isShown} onToggle={(event) => setShown(event.currentTarget.open)}>
      <summary className="line">
        <Badge tone={ACTIONS[action].tone}>{ACTIONS[action].label}</Badge>
        <code className="grow">{name}</code>
        <span className="muted">{type}</span>
      </summary>
      {isShown && (
        <div className="line-details differences">
          {changes.map(({ path, from, to }) => (
            <TextDiff key={path} title={path} from={write(from)} to={write(to)} />
          ))}
        </div>
      )}
    </details>
  );
}

function write(value: Json | undefined): string {
  if (value === undefined) return '';
  const text = pretty(value);
  const flat = text.replace(/\n\s*/g, ' ');
  return flat.length <= ONE_LINE ? flat : text;
}
