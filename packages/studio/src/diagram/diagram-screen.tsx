import { fieldTraits, type ObjectDefinition } from '@objectsmith/spec';
import { Network } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { Link } from 'react-router';
import { addressOf } from '../addresses.js';
import { useContents } from '../packages/package-contents.js';
import { PackagePage } from '../packages/package-page.js';
import { useObjects } from '../packages/use-objects.js';
import { Empty } from '../ui/empty.js';
import { Loaded } from '../ui/loaded.js';
import { t, translate } from '../words/t.js';
import './diagram.css';
import { BOX, layOut, type Arrow } from './lay-out.js';

export function DiagramScreen(): ReactNode {
  return (
    <PackagePage>
      <Loaded query={useObjects()}>{(objects) => <Diagram objects={objects} />}</Loaded>
    </PackagePage>
  );
}

/** The objects of a package and their relations, drafts included. */
function Diagram({ objects }: { objects: ObjectDefinition[] }): ReactNode {
  const { id, entries } = useContents();
  const { width, height, boxes, arrows } = useMemo(
    () =>
      layOut(
        objects,
        new Set(entries.filter(({ type }) => type === 'object').map(({ name }) => name)),
      ),
    [objects, entries],
  );
  if (boxes.length === 0) {
    return (
      <Empty icon={Network} title={t('No objects to draw')}>
        {t('The package’s objects appear here, with an arrow for each lookup.')}
      </Empty>
    );
  }
  return (
    <>
      <div className="card diagram" role="group" aria-label={t('Diagram')} tabIndex={0}>
        <div style={{ width, height }}>
          <svg width={width} height={height}>
            <marker
              id="head"
              viewBox="0 0 10 10"
              refX="9"
              refY="5"
              markerWidth="10"
              markerHeight="10"
              markerUnits="userSpaceOnUse"
              orient="auto"
            >
              <path d="M0 1 10 5 0 9z" />
            </marker>
            {arrows.map(({ from, field, points, x, y }) => (
              <g
                key={`${from}.${field.name}`}
                role="img"
                aria-label={t('{field} points to {object}', {
                  field: `${from}.${field.name}`,
                  object: field.reference ?? '',
                })}
              >
                <path
                  d={curveThrough(points)}
                  markerEnd="url(#head)"
                  data-parent={fieldTraits(field).isOwned}
                />
                <text x={x} y={y}>
                  {field.name}
                </text>
              </g>
            ))}
          </svg>
          {boxes.map(({ name, label, fields, unlisted, isForeign, ...box }) => (
            <Link
              key={name}
              className="card box"
              data-foreign={isForeign}
              style={{ left: box.x, top: box.y, width: BOX.width, height: box.height }}
              to={addressOf.item(id, { type: 'object', name })}
            >
              <header style={{ height: BOX.header }}>
                <strong className="clip">{label}</strong>
                <small className="clip mono">{name}</small>
              </header>
              {fields.map((field) => (
                <p key={field.name} style={{ height: BOX.row }}>
                  <span className="clip">{field.label}</span>
                  <small>{translate(fieldTraits(field).label).replace(/ \(.*/, '')}</small>
                </p>
              ))}
              {unlisted > 0 && (
                <p style={{ height: BOX.row }}>
                  <small>{t('and {count} more', { count: unlisted })}</small>
                </p>
              )}
            </Link>
          ))}
        </div>
      </div>
      <p className="muted">
        {t(
          'A solid arrow leads to a record’s parent, and a dashed one is a lookup. A dashed box belongs to another package.',
        )}
      </p>
    </>
  );
}

/** A path that passes near each point, with its corners rounded. */
function curveThrough(points: Arrow['points']): string {
  return points
    .map(({ x, y }, at) => {
      const next = points[at + 1];
      if (at === 0) return `M${x} ${y}`;
      return next ? `Q${x} ${y} ${(x + next.x) / 2} ${(y + next.y) / 2}` : `L${x} ${y}`;
    })
    .join(' ');
}
