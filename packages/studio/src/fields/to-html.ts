import { Marked } from 'marked';

const TAGS = [
  ...'a b i u s p br hr em strong del ins sub sup code pre kbd span div img blockquote details summary'.split(
    ' ',
  ),
  ...'ul ol li dl dt dd table thead tbody tfoot tr th td h[1-6] input script style iframe form button font'.split(
    ' ',
  ),
];

/** A `<` that begins no tag which rich text has, as in `<customer name>`. */
const STRAY = new RegExp(`<(?!/?(?:${TAGS.join('|')})(?:\\s+[\\w-]+=[^<>]*|\\s*/?)>)`, 'gi');

const literal = (raw: string): { type: 'text'; raw: string; text: string } => ({
  type: 'text',
  raw,
  text: raw,
});

/** Markdown that takes for formatting only what people type as such. `2*3*4`, `~5 to ~7` and `\\host\*` are text. */
const MARKDOWN = new Marked({
  breaks: true,
  extensions: [
    {
      name: 'literal',
      level: 'inline',
      start: (source) => source.search(/[\p{L}\p{N}]\*+[\p{L}\p{N}]|(?<!~)~(?!~)|\\/u),
      tokenizer(source) {
        const [raw] =
          /^(?:[\p{L}\p{N}]+(?:\*+[\p{L}\p{N}]+)+|~(?!~)|\\+(?![*_`#[\]]))/u.exec(source) ?? [];
        return raw === undefined ? undefined : literal(raw);
      },
    },
  ],
});

/** The HTML of a formatted text. Absent for one that has no formatting, and is shown as it is. */
export function toHtml(text: string, isMarkdown: boolean): string | undefined {
  const html = (isMarkdown ? MARKDOWN.parse(text, { async: false }) : text).replace(STRAY, '&lt;');
  return (isMarkdown ? /<(?!\/?p>|br>)/ : /</).test(html) ? html : undefined;
}
