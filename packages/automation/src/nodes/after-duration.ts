import { isStorable } from '@objectsmith/core';

const AMOUNT = String.raw`(\d{1,9}(?:[.,]\d{1,9})?)`;
const DURATION = new RegExp(
  String.raw`^P(?!$)(?:(\d{1,4})Y)?(?:(\d{1,6})M)?(?:${AMOUNT}W)?(?:${AMOUNT}D)?(?:T(?!$)(?:${AMOUNT}H)?(?:${AMOUNT}M)?(?:${AMOUNT}S)?)?$`,
  'i',
);

/** The seconds in a week, a day, an hour, a minute and a second. */
const SECONDS = [604_800, 86_400, 3600, 60, 1];

/** The moment that lies an ISO 8601 duration after another. A month from the 31st may be the 28th. */
export function afterDuration(from: Date, duration: string): Date | undefined {
  const parts: (string | undefined)[] | undefined = DURATION.exec(duration.trim())?.slice(1);
  if (!parts) return undefined;
  const [years = 0, months = 0, ...rest] = parts.map((part = '0') =>
    Number(part.replace(',', '.')),
  );
  const date = new Date(from);
  date.setUTCMonth(date.getUTCMonth() + 12 * years + months);
  if (date.getUTCDate() !== from.getUTCDate()) date.setUTCDate(0);
  const seconds = rest.reduce((sum, amount, at) => sum + amount * (SECONDS[at] ?? 0), 0);
  const due = new Date(+date + Math.round(seconds * 1000));
  return isStorable(due) ? due : undefined;
}
