import { plainDigits } from './fold.js';

const BEFORE_NOON = 'a\\.? ?m\\.?|午前|上午|오전';
const AFTER_NOON = 'p\\.? ?m\\.?|午後|下午|오후';
const HALF = `${BEFORE_NOON}|${AFTER_NOON}`;
const IS_AFTERNOON = new RegExp(AFTER_NOON, 'i');
const TIME = new RegExp(
  `^(${HALF})? ?(\\d\\d?)(?:(?:[:.]| ?h ?)(\\d\\d)(?:[:.](\\d\\d)(?:[.,](\\d{1,9}))?)?)? ?(${HALF}|uhr|h)?$`,
  'i',
);

/** The time of day that a cell spells, as `13:45:00.000`. */
export function readTime(cell: string): string | undefined {
  const [, before, hours, minutes, seconds = '00', fraction = '', after] =
    TIME.exec(plainDigits(cell)) ?? [];
  const half = before ?? (/^(uhr|h)$/i.test(after ?? '') ? undefined : after);
  if (hours === undefined || (minutes ?? half ?? after) === undefined) return undefined;
  // 0.75 is a spreadsheet's fraction of a day, and 0.50 cannot be told from one.
  if (/^0\.\d+$/.test(cell)) return undefined;
  let hour = Number(hours);
  if (hour > (half ? 12 : 23) || Number(minutes) > 59 || Number(seconds) > 59) return undefined;
  if (half) hour = (hour % 12) + (IS_AFTERNOON.test(half) ? 12 : 0);
  const milliseconds = fraction.padEnd(3, '0').slice(0, 3);
  return `${String(hour).padStart(2, '0')}:${minutes ?? '00'}:${seconds}.${milliseconds}`;
}
