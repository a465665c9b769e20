/** The characters that mean the same with and without an escape (RFC 3986, section 2.3). */
const UNRESERVED = /[\w.~-]/;

/** A URL whose path has no needless escapes, so that all who look at it see `/%68ealth` as `/health`. */
export function plainUrl(url: string): string {
  if (!url.includes('%')) return url;
  return url.replace(/^[^?#]*/, (path) =>
    // The router refuses a malformed escape, of which decoding its neighbours could make a good one.
    /%(?![\da-f]{2})/i.test(path) ? path : path.replace(/%[\da-f]{2}/gi, unescaped),
  );
}

function unescaped(escape: string): string {
  const character = String.fromCharCode(Number.parseInt(escape.slice(1), 16));
  return UNRESERVED.test(character) ? character : escape;
}
