import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { formatNumber } from '../text/numbers.js';
import { Button } from '../ui/button.js';
import { t } from '../words/t.js';
import './chart.css';
import type { Hierarchy, Place } from './hierarchy.js';

const AT_ONCE = 48;

interface Props {
  hierarchy: Hierarchy;
  /** The place in the middle. Without one, the top is shown. */
  current: Place | undefined;
  topLabel: string;
  /** What to call those below the current place, and what to say if there are none. */
  belowLabel: string;
  empty: string | undefined;
  actions: ReactNode;
}

/** One place, with the line above it and those directly below. However large the whole is, this stays small. */
export function HierarchyView(props: Props): ReactNode {
  const { hierarchy, current, topLabel, actions } = props;
  const [heading, shown] = [useRef<HTMLHeadingElement>(null), useRef(current?.id)];
  useEffect(() => {
    // The link that led here has gone.
    if (shown.current !== current?.id) heading.current?.focus();
    shown.current = current?.id;
  }, [current?.id]);
  return (
    <div className="chart">
      {current && (
        <ol className="chart-above" aria-label={t('Above {title}', { title: current.title })}>
          <li>
            <Link to={{ search: '' }}>{topLabel}</Link>
          </li>
          {hierarchy.above(current).map((place) => (
            <li key={place.id}>
              <PlaceLink place={place} hierarchy={hierarchy} />
            </li>
          ))}
        </ol>
      )}
      <div className="chart-current card">
        <h3 ref={heading} tabIndex={-1}>
          {current?.title ?? topLabel}
        </h3>
        <p className="muted">{describe(current?.detail, hierarchy.countBelow(current?.id))}</p>
        {actions && <div className="row">{actions}</div>}
      </div>
      <Below key={current?.id} {...props} />
    </div>
  );
}

function Below({ hierarchy, current, belowLabel, empty }: Props): ReactNode {
  const [count, setCount] = useState(AT_ONCE);
  const below = hierarchy.childrenOf(current?.id);
  if (below.length === 0) return empty && <p className="muted">{empty}</p>;
  return (
    <div className="chart-below stack">
      <h4>
        {belowLabel} <span className="count">{formatNumber(below.length)}</span>
      </h4>
      <ul aria-label={belowLabel}>
        {below.slice(0, count).map((place, at) => (
          <li key={place.id}>
            <PlaceLink
              place={place}
              hierarchy={hierarchy}
              isNext={at > 0 && at === count - AT_ONCE}
            />
          </li>
        ))}
      </ul>
      {below.length > count && (
        <Button onClick={() => setCount(count + AT_ONCE)}>{t('Show more')}</Button>
      )}
    </div>
  );
}

interface LinkProps {
  place: Place;
  hierarchy: Hierarchy;
  /** It is the first of those that were just asked for, and takes the focus. */
  isNext?: boolean;
}

function PlaceLink({ place, hierarchy, isNext }: LinkProps): ReactNode {
  const link = useRef<HTMLAnchorElement>(null);
  useEffect(() => {
    if (isNext) link.current?.focus();
  }, [isNext]);
  return (
    <Link ref={link} className="chart-place card clip" to={`?at=${encodeURIComponent(place.id)}`}>
      <strong>{place.title}</strong>{' '}
      <small>{describe(place.detail, hierarchy.countBelow(place.id))}</small>
    </Link>
  );
}

function describe(detail: string | undefined, below: number): string {
  return [below > 0 && t('{count} below', { count: below }), detail].filter(Boolean).join(' · ');
}
