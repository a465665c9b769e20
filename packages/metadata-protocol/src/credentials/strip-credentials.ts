import { itemRow, type ItemRow } from '@objectsmith/registry';
import { withoutCredentials } from '@objectsmith/spec';

/** A row as it is stored: a flow's, without its credentials. */
export function stripCredentials<Row extends ItemRow>(row: Row): Row {
  const body = row.type === 'flow' ? withoutCredentials(row.body) : row.body;
  return body === row.body ? row : { ...row, ...itemRow(row, row.packageId, body) };
}
