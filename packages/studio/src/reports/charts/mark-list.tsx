import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { Link } from 'react-router';
import { addressOfScope } from '../../records/list/scope.js';
import { memberOf } from '../../text/json.js';
import { t } from '../../words/t.js';
import type { Drawing, Spot } from './marks.js';

const MOVES = {
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  Home: -Infinity,
  End: Infinity,
};

interface Props extends Omit<Drawing, 'focused'> {
  onFocus: (spot: Spot | undefined) => void;
}

/** A chart for the keyboard and for screen readers: one stop for Tab, and a link for each mark, which shows while it has the focus. */
export function MarkList({ plot: { categories, series }, title, onFocus }: Props): ReactNode {
  const marks = categories.flatMap(({ label, figures }, category) =>
    figures.map(({ text, scope }, at) => ({
      spot: { category, series: at },
      scope,
      words: `${series.length > 1 ? `${label}, ${series[at]?.label ?? ''}` : label}: ${text}`,
    })),
  );
  const [last, setLast] = useState(0);
  const stop = Math.min(last, marks.length - 1);
  function move(event: KeyboardEvent<HTMLElement>): void {
    const step = memberOf(MOVES, event.key);
    if (step === undefined || event.altKey) return;
    event.preventDefault();
    const next = Math.min(Math.max(stop + step, 0), marks.length - 1);
    event.currentTarget.querySelectorAll<HTMLElement>('li > *')[next]?.focus();
  }
  return (
    <ul
      className="mark-list"
      aria-label={t('Figures of {name}. The arrow keys move among them.', { name: title })}
      onKeyDown={move}
      onBlur={() => onFocus(undefined)}
    >
      {marks.map(({ spot, scope, words }, at) => {
        const roving = {
          tabIndex: at === stop ? 0 : -1,
          onFocus() {
            setLast(at);
            onFocus(spot);
          },
        };
        return (
          <li key={at}>
            {scope ? (
              <Link to={addressOfScope(scope, title)} {...roving}>
                {words}
              </Link>
            ) : (
              <span {...roving}>{words}</span>
            )}
          </li>
        );
      })}
    </ul>
  );
}
