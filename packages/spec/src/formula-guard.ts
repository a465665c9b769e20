// Studio's bundle holds this file, so it imports nothing.

/** Text that a spreadsheet would run. Apostrophes before it count too, so that the guard can be undone. */
const ACTIVE = /^'*(?:[\t\r]|\s*[=+\-@＝＋－＠])/;

/** Text made inert for a spreadsheet, by an apostrophe before it. */
export function guardFormula(text: string): string {
  return ACTIVE.test(text) ? `'${text}` : text;
}

/** The text that a cell stands for: without its guard, or the `="007"` that keeps leading zeros. */
export function unguardFormula(cell: string): string {
  if (cell.startsWith("'")) return ACTIVE.test(cell) ? cell.slice(1) : cell;
  return cell.startsWith('=') ? (/^="([^"]*)"$/.exec(cell)?.[1] ?? cell) : cell;
}
