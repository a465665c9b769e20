import GithubSlugger from 'github-slugger';
import { marked, type MarkedToken } from 'marked';

/** What the gates need of a Markdown page. */
export interface Page {
  /** The text of its code spans and blocks. */
  code: string;
  links: string[];
  /** The fragments that lead to its headings. */
  fragments: string[];
}

export function readPage(markdown: string): Page {
  const slugger = new GithubSlugger();
  const page: Page = { code: '', links: [], fragments: [] };
  void marked.walkTokens(marked.lexer(markdown), (each) => {
    const token = each as MarkedToken;
    if (token.type === 'code' || token.type === 'codespan') page.code += `${token.text}\n`;
    if (token.type === 'link' || token.type === 'image') page.links.push(token.href);
    if (token.type === 'heading') {
      page.fragments.push(slugger.slug(token.text.replace(/\]\([^)]*\)/g, '')));
    }
  });
  return page;
}
