import { quoted } from '@objectsmith/cells';
import type { ImportOptions } from '@objectsmith/spec';
import type { TableSource } from '../files/table.js';
import { unreadable } from '../files/unreadable.js';
import type { Sheet } from './read-contents.js';
import { headOf } from './sheet-head.js';
import type { Workbook } from './workbook.js';

const LISTED = 10;

/**
 * The sheet that an option names. Without one, it is the visible sheet whose header has the largest share
 * of fields' names, and among equals the first.
 */
export async function chooseSheet(
  workbook: Workbook,
  named: ImportOptions['sheet'],
  { fieldOf, warn }: TableSource,
): Promise<Sheet> {
  const { sheets } = workbook.contents;
  const visible = sheets.filter(({ hidden }) => !hidden);
  let chosen = named === undefined ? visible[0] : sheetNamed(sheets, named);
  if (!chosen) {
    const lack = named === undefined ? 'visible sheet' : `sheet ${quoted(String(named))}`;
    throw unreadable(`The workbook has no ${lack}. Set "sheet" to one of ${listed(sheets)}.`, {
      option: 'sheet',
    });
  }
  if (named !== undefined || visible.length === 1) return chosen;

  let best = -1;
  for (const sheet of visible) {
    const head = await headOf(workbook, workbook.rows(sheet), fieldOf);
    const share = head ? head.fields / head.texts.filter(Boolean).length : -1;
    if (share > best) [chosen, best] = [sheet, share];
    if (best === 1) break;
  }
  const others = visible.filter((sheet) => sheet !== chosen);
  warn(`The sheet ${quoted(chosen.name)} is read, and not ${listed(others)}; see "sheet".`);
  return chosen;
}

function sheetNamed(sheets: readonly Sheet[], named: string | number): Sheet | undefined {
  const folded = (name: string): string => name.normalize().trim().toLowerCase();
  const byName =
    typeof named === 'string'
      ? sheets.find(({ name }) => folded(name) === folded(named))
      : undefined;
  return byName ?? sheets.filter(({ hidden }) => !hidden)[Number(named) - 1];
}

function listed(sheets: readonly Sheet[]): string {
  const names = sheets.slice(0, LISTED).map(({ name }) => quoted(name));
  return names.join(', ') + (sheets.length > LISTED ? ` and ${sheets.length - LISTED} more` : '');
}
