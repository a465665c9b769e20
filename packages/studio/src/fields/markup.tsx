import { fromHtml } from 'hast-util-from-html';
import { defaultSchema, sanitize, type Schema } from 'hast-util-sanitize';
import { toJsxRuntime } from 'hast-util-to-jsx-runtime';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { Fragment, jsx, jsxs } from 'react/jsx-runtime';
import { t } from '../words/t.js';
import { toHtml } from './to-html.js';

const SCHEMA: Schema = {
  ...defaultSchema,
  tagNames: [...(defaultSchema.tagNames ?? []).filter((tag) => tag !== 'source'), 'u'],
};

/** Stored Markdown or HTML. It is parsed, cut down to harmless elements and built by React: no string reaches the DOM as markup. */
export function Markup({ text, isMarkdown }: { text: string; isMarkdown: boolean }): ReactNode {
  const [isRaw, setRaw] = useState(false);
  const html = toHtml(text, isMarkdown);
  const tree = html !== undefined && !isRaw && sanitize(fromHtml(html, { fragment: true }), SCHEMA);
  return (
    <>
      {tree ? (
        <div className="markup">
          {toJsxRuntime(tree, {
            Fragment,
            jsx,
            jsxs,
            components: { a: OutsideLink, img: ImageLink },
          })}
        </div>
      ) : (
        <div className="text">{text}</div>
      )}
      {html !== undefined && (
        <button type="button" className="link hint" onClick={() => setRaw(!isRaw)}>
          {isRaw ? t('Show formatted') : t('Show as typed')}
        </button>
      )}
    </>
  );
}

function OutsideLink({ href, children }: ComponentProps<'a'>): ReactNode {
  return (
    <a href={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

/** Loading an image would tell its host who reads the record. */
function ImageLink({ src, alt = '' }: ComponentProps<'img'>): ReactNode {
  return <OutsideLink href={src}>{alt || t('Image')}</OutsideLink>;
}
