import { LIMITS } from '@objectsmith/spec';

/** Stands for this server while a path is read. */
const HERE = 'http://here.invalid';

/** A link as a browser will read it, if it is a path on this server or an http or https URL. No other can be trusted not to run script. */
export function safeLink(text: string): string | undefined {
  const link = text.trim();
  const isPath = link.startsWith('/');
  const base = isPath ? HERE : undefined;
  if (link.length > LIMITS.linkLength || !URL.canParse(link, base)) return undefined;
  const { origin, protocol, href } = new URL(link, base);
  if (!isPath) return protocol === 'http:' || protocol === 'https:' ? href : undefined;
  const path = href.slice(HERE.length);
  return origin === HERE && href.startsWith(HERE) && !path.startsWith('//') ? path : undefined;
}

/** The same for a mail, where a path needs the server's address before it. */
export function absoluteLink(text: string, baseUrl: string): string | undefined {
  const link = safeLink(text);
  return link?.startsWith('/') ? baseUrl + link : link;
}
