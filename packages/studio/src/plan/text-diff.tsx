import { structuredPatch } from 'diff';
import { Fragment, type ReactNode } from 'react';
import './plan.css';

/** Past this many changed lines, finding the shortest difference would hold the page up. */
const MAX_EDITS = 2000;

/** The lines that differ between two texts, with a few around them. */
export function TextDiff({
  title,
  from,
  to,
}: {
  title: string;
  from: string;
  to: string;
}): ReactNode {
  const ended = (text: string): string => text && `${text}\n`;
  const patch = structuredPatch('', '', ended(from), ended(to), '', '', {
    context: 2,
    maxEditLength: MAX_EDITS,
  });
  const hunks = patch?.hunks ?? [{ lines: [...marked('-', from), ...marked('+', to)] }];
  return (
    <figure className="diff">
      <figcaption>{title}</figcaption>
      <pre>
        {hunks.map(({ lines }, at) => (
          <Fragment key={at}>
            {at > 0 && <span>{'  ⋯'}</span>}
            {lines.map((line, place) => {
              const Tag = line.startsWith('+') ? 'ins' : line.startsWith('-') ? 'del' : 'span';
              return <Tag key={place}>{`${line.slice(0, 1)} ${line.slice(1)}`}</Tag>;
            })}
          </Fragment>
        ))}
      </pre>
    </figure>
  );
}

function marked(sign: string, text: string): string[] {
  return text === '' ? [] : text.split('\n').map((line) => sign + line);
}
