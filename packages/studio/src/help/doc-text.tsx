import { Marked } from 'marked';
import { useEffect, useRef, type ComponentProps, type ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { OutsideLink, SafeHtml } from '../fields/markup.js';
import { escapeStrays } from '../fields/to-html.js';
import { docAddress, slugOf } from './doc-address.js';
import './help.css';

/** Docs are files, so they are read as plain Markdown, where a line break is no break. */
const MARKDOWN = new Marked();

/** A doc's content, under a page's heading. That takes the place of the doc's own first one. */
export function DocText({ content }: { content: string }): ReactNode {
  const article = useRef<HTMLElement>(null);
  const { hash, key } = useLocation();
  useEffect(() => {
    const headings = [...(article.current?.querySelectorAll('h2, h3, h4, h5, h6') ?? [])];
    headings
      .find(({ textContent }) => `#${encodeURIComponent(slugOf(textContent))}` === hash)
      ?.scrollIntoView();
  }, [hash, key]);
  const html = MARKDOWN.parse(content.replace(/^\s*# .*/, ''), { async: false });
  return (
    <article ref={article} className="doc">
      <SafeHtml html={escapeStrays(html)} components={COMPONENTS} />
    </article>
  );
}

function DocLink({ href, children }: ComponentProps<'a'>): ReactNode {
  const to = docAddress(href ?? '');
  if (to !== undefined) return <Link to={to}>{children}</Link>;
  return <OutsideLink href={href}>{children}</OutsideLink>;
}

/** What scrolls sideways on a phone has to be within a keyboard's reach. */
const COMPONENTS = {
  a: DocLink,
  h1: ({ children }: ComponentProps<'h1'>): ReactNode => <h2>{children}</h2>,
  pre: ({ children }: ComponentProps<'pre'>): ReactNode => <pre tabIndex={0}>{children}</pre>,
  table: ({ children }: ComponentProps<'table'>): ReactNode => (
    <div className="wide" tabIndex={0}>
      <table>{children}</table>
    </div>
  ),
};
