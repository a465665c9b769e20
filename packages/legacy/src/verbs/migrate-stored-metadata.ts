import {
  acrossPackages,
  defineVerb,
  environmentChange,
  typeNamed,
} from '@objectsmith/metadata-protocol';
import { itemRow, type DraftChange, type ItemChange, type ItemRow } from '@objectsmith/registry';
import {
  adaptItem,
  checkShape,
  ROUTES,
  WriteOptionsSchema,
  type RouteAnswer,
} from '@objectsmith/spec';
import { legacyRows } from '../legacy-rows.js';

type Report = RouteAnswer<'migrateStoredMetadata'>['rows'];

/** Applies the protocol adaptations to stored items and drafts. Without `apply` it only reports. */
export const migrateStoredMetadata = defineVerb({
  operation: 'migrate',
  subject: { type: 'legacy', name: 'stored' },
  request: WriteOptionsSchema.extend(ROUTES.migrateStoredMetadata.body.shape),
  async intend(context, { apply = false, types: spellings }) {
    const { registry } = context.snapshot;
    const legacy = await legacyRows(context.store, context.snapshot);
    const { types } = context.services;
    const only = spellings?.map((spelling) => typeNamed(types, spelling));
    const isWanted = ({ type }: ItemRow): boolean => only?.includes(type) ?? true;
    const rows: Report = [];

    /** Reports on a row, and gives what to store in its place, if anything. */
    function migrate(row: ItemRow, isShipped: boolean): ItemRow | undefined {
      const { type, name } = row;
      const { body, applied } = adaptItem(type, row.body);
      const schema = types.find(type)?.schema;
      const [fault] = schema && applied.length > 0 ? checkShape(row, schema, body).problems : [];
      if (applied.length === 0) rows.push({ type, name, outcome: 'canonical' });
      else if (isShipped) {
        rows.push({
          type,
          name,
          outcome: 'skipped',
          reason: 'It is converted when its package is next loaded or installed.',
        });
      } else if (fault) {
        rows.push({ type, name, outcome: 'failed', reason: `${fault.path}: ${fault.message}` });
      } else {
        rows.push({
          type,
          name,
          outcome: apply ? 'rewritten' : 'pending',
          reason: applied.map(({ id }) => id).join(', '),
        });
        return apply ? itemRow(row, row.packageId, body) : undefined;
      }
      return undefined;
    }

    const items = registry
      .list()
      .filter(isWanted)
      .flatMap((row): ItemChange[] => {
        const after = migrate(row, !registry.row(row, 'environment'));
        return after ? [environmentChange(context, row, after)] : [];
      });
    const drafts = (await context.store.items.drafts({}))
      .filter(isWanted)
      .flatMap((before): DraftChange[] => {
        const after = migrate(before, false);
        const base = before.base && adaptItem(before.type, before.base).body;
        return after
          ? [{ type: before.type, name: before.name, before, after: { ...before, ...after, base } }]
          : [];
      });
    for (const { type, name, organizationId } of legacy.filter(isWanted)) {
      const reason = "It is an organization's legacy row. Promote it or drop it.";
      if ((context.confinedTo ?? organizationId) === organizationId) {
        rows.push({ type, name, outcome: 'skipped', reason });
      }
    }

    return {
      changeSet: {
        ...acrossPackages({ kind: 'upkeep' }, items, 'Migrate stored metadata'),
        drafts,
        withSampleData: false,
      },
      answer: ({ receipt }): RouteAnswer<'migrateStoredMetadata'> => ({
        scanned: rows.length,
        rows,
        ...receipt,
      }),
    };
  },
});
