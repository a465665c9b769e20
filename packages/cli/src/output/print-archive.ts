import type { exportTenant, importTenant } from '@objectsmith/runtime';
import { counted, inert, printTable } from './terminal.js';

type Exported = Awaited<ReturnType<typeof exportTenant>>;
type Imported = Awaited<ReturnType<typeof importTenant>>;

export function printExport(report: Exported): void {
  printContents(report, [
    ...report.packages.map(
      (id) => `Its own package is in packages/${id}.json, to install by hand.`,
    ),
    `Exported ${totalsOf(report)} of "${report.organization.slug}" to ${report.file}.`,
  ]);
}

export function printImport(report: Imported, isDryRun: boolean): void {
  const { hasNewIds, outdated, replaced, joined, withoutPassword, organization } = report;
  const list = (label: string, addresses: string[]): string[] =>
    addresses.length > 0 ? [`${label}: ${addresses.join(', ')}`] : [];
  const what = `${totalsOf(report)} as "${organization.slug}"`;
  printContents(report, [
    ...(hasNewIds ? ['Some of its ids are taken here, so all records get new ones.'] : []),
    ...outdated.map(
      ({ type, name, from, to }) =>
        `The ${type} "${name}" names the id ${from}. For this tenant, that is ${to}.`,
    ),
    ...(replaced > 0 ? [`It takes the place of ${counted(replaced, 'sample record')}.`] : []),
    ...list('Members who keep the account that they have here', joined),
    ...list('Members who need a new password', withoutPassword),
    isDryRun ? `Would import ${what}. Nothing was changed.` : `Imported ${what}.`,
  ]);
}

function printContents({ records, rows, leftBehind }: Exported | Imported, notes: string[]): void {
  const number = (count: number): string => count.toLocaleString('en-US');
  printTable(
    ['WHAT', 'ROWS'],
    [records, rows].flatMap((counts) =>
      Object.entries(counts).map(([name, count]) => [name, number(count)]),
    ),
  );
  const left = leftBehind.map(({ reason, count }) => `Left behind (${number(count)}): ${reason}`);
  for (const line of [...left, ...notes]) console.log(inert(line));
}

function totalsOf({ records, members, bytes }: Exported | Imported): string {
  const total = Object.values(records).reduce((sum, count) => sum + count, 0);
  const files = bytes > 0 ? `, ${(bytes / 1024 / 1024).toFixed(1)} MB of files` : '';
  return `${counted(total, 'record')}${files} and ${counted(members, 'member')}`;
}
