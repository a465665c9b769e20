import { fromHtml } from 'hast-util-from-html';
import { defaultSchema, sanitize, type Schema } from 'hast-util-sanitize';
import { toJsxRuntime, type Components } from 'hast-util-to-jsx-runtime';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { Fragment, jsx, jsxs } from 'react/jsx-runtime';
import { t } from '../words/t.js';
import { toHtml } from './to-html.js';

const SCHEMA: Schema = {
  ...defaultSchema,
  tagNames: [...(defaultSchema.tagNames ?? []).filter((tag) => tag !== 'source'), 'u'],
};

/** HTML that is parsed, cut down to harmless elements and built by React: no string reaches the DOM as markup. */
export function SafeHtml(props: { html: string; components?: Partial<Components> }): ReactNode {
  const tree = sanitize(fromHtml(props.html, { fragment: true }), SCHEMA);
  const components = { a: OutsideLink, img: ImageLink, ...props.components };
  return <div className="markup">{toJsxRuntime(tree, { Fragment, jsx, jsxs, components })}</div>;
}

/** Stored Markdown or HTML. */
export function Markup({ text, isMarkdown }: { text: string; isMarkdown: boolean }): ReactNode {
  const [isRaw, setRaw] = useState(false);
  const html = toHtml(text, isMarkdown);
  return (
    <>
      {html !== undefined && !isRaw ? <SafeHtml html={html} /> : <div className="text">{text}</div>}
      {html !== undefined && (
        <button type="button" className="link hint" onClick={() => setRaw(!isRaw)}>
          {isRaw ? t('Show formatted') : t('Show as typed')}
        </button>
      )}
    </>
  );
}

export function OutsideLink({ href, children }: ComponentProps<'a'>): ReactNode {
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
