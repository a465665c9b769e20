/** What one sheet of Excel holds. */
export const SHEET_LIMITS = { rows: 1_048_576, columns: 16_384, cellLength: 32_767 };

/** The column, from 0, and the row, from 1, of a cell such as `B3`. */
export function placeOf(reference: string): { column: number; line: number } {
  let [column, at] = [0, 0];
  for (let code; (code = reference.charCodeAt(at) & ~32) >= 65 && code <= 90; at++) {
    column = column * 26 + code - 64;
  }
  return { column: column - 1, line: Number(reference.slice(at)) };
}

/** The letters of a column that counts from 0. */
export function lettersOf(column: number): string {
  const last = String.fromCharCode(65 + (column % 26));
  return column < 26 ? last : lettersOf(Math.floor(column / 26) - 1) + last;
}
