import { Marked } from 'marked';

const PAIRED =
  'a b i u s p em strong del ins sub sup code pre kbd span div font blockquote details summary ul ol li dl dt dd table thead tbody tfoot tr th td h[1-6]';

/** A tag that formats. The first group names one that needs its closing tag. */
const TAG = new RegExp(
  `<(?:/?(${PAIRED.replaceAll(' ', '|')})|br|hr|img(?= )|input(?=[^<>]* type="checkbox"))(?:\\s+[\\w-]+=[^<>]*|\\s*/?)>|<`,
  'gi',
);

/** Makes text of each `<` that formats nothing, as in `<customer name>`, `<script>` or a `<b>` that is never closed. */
export function escapeStrays(html: string): string {
  const closed = new Set(html.toLowerCase().match(/(?<=<\/)\w+(?=>)/g));
  return html.replace(TAG, (tag, name?: string) =>
    tag === '<' || (name && !closed.has(name.toLowerCase())) ? `&lt;${tag.slice(1)}` : tag,
  );
}

const literal = (raw: string): { type: 'text'; raw: string; text: string } => ({
  type: 'text',
  raw,
  text: raw,
});

/** Markdown that takes for formatting only what people type as such. `2*3*4`, `~5 to ~7`, `__init__`, `[ref]: 7` and `\\host\*` are text. */
const MARKDOWN = new Marked({
  breaks: true,
  tokenizer: { def: () => undefined },
  extensions: [
    {
      name: 'literal',
      level: 'inline',
      start: (source) => source.search(/[\p{L}\p{N})]\*+[\p{L}\p{N}(]|__|(?<!~)~(?!~)|\\/u),
      tokenizer(source) {
        const [raw] =
          /^(?:[\p{L}\p{N})]+(?:\*+[\p{L}\p{N}(]+)+|__+|~(?!~)|\\+(?![*_`#[\]]))/u.exec(source) ??
          [];
        return raw === undefined ? undefined : literal(raw);
      },
    },
  ],
});

/** The HTML of a formatted text. Absent for one that has no formatting, and is shown as it is. */
export function toHtml(text: string, isMarkdown: boolean): string | undefined {
  const html = escapeStrays(isMarkdown ? MARKDOWN.parse(text, { async: false }) : text);
  return (isMarkdown ? /<(?!\/?p>|br>)/ : /</).test(html) ? html : undefined;
}
