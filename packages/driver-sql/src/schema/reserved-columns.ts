/** The names that each database keeps for columns of its own. */
export const RESERVED_COLUMNS = {
  postgres: new Set(['tableoid', 'xmin', 'cmin', 'xmax', 'cmax', 'ctid']),
  mysql: new Set(['db_row_id', 'db_trx_id', 'db_roll_ptr', 'db_mix_id', 'fts_doc_id']),
};

/** No database gives a column such a name, so that it can be copied to any other. */
export function isReservedAnywhere(name: string): boolean {
  return Object.values(RESERVED_COLUMNS).some((names) => names.has(name));
}
