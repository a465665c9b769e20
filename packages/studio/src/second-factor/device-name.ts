// Each browser also names those that it descends from, so the order matters.
const BROWSERS = {
  Edge: /Edg(?:A|iOS)?\//,
  Opera: /OPR\//,
  Firefox: /Firefox\/|FxiOS\//,
  Chrome: /Chrome\/|CriOS\//,
  Safari: /Safari\//,
};

const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Windows: /Windows/,
  ChromeOS: /CrOS/,
  macOS: /Macintosh/,
  Linux: /Linux/,
};

/** What a `User-Agent` header tells a person. A program that is no browser goes by its first word. */
export function deviceName(userAgent: string): string {
  const among = (names: Record<string, RegExp>): string | undefined =>
    Object.entries(names).find(([, sign]) => sign.test(userAgent))?.[0];
  const program = among(BROWSERS) ?? /^[^/\s]{0,40}/.exec(userAgent)?.[0];
  return [program, among(SYSTEMS)].filter(Boolean).join(', ');
}
