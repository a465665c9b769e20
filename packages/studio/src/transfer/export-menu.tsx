import type { FileFormat } from '@objectsmith/spec';
import { useMutation } from '@tanstack/react-query';
import { Download, LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { titlePathOf } from '../fields/paths.js';
import { inShownOrder } from '../records/in-shown-order.js';
import { toFilter } from '../records/list/conditions.js';
import { useList } from '../records/list/use-list.js';
import { useModel } from '../records/object-layout.js';
import { client } from '../server/client.js';
import { READERS_ZONE } from '../text/moments.js';
import { Dialog } from '../ui/dialog.js';
import { download } from '../ui/download.js';
import { Failure } from '../ui/failure.js';
import { Menu } from '../ui/menu.js';
import { t } from '../words/t.js';

/** Saves every record that the list's view, search and filters match, with its columns and names as it shows them. */
export function ExportMenu(): ReactNode {
  const model = useModel();
  const { name, titleField } = model;
  const { view, scope, criteria } = useList();
  const { conditions, ...rest } = criteria;
  // The server puts a name in place of an id only in the record's own lookups.
  const shown = [...view.columns, titleField, view.laneField].flatMap((field) =>
    field?.behind ? (titlePathOf(model, field) ?? field.name) : (field?.name ?? []),
  );
  const save = useMutation({
    async mutationFn({ format, isWhole }: { format: FileFormat; isWhole?: boolean }) {
      const fields = isWhole ? undefined : shown;
      const filter = { timeZone: READERS_ZONE, ...toFilter(conditions, scope) };
      const query = { ...rest, format, fields, labels: true, ...filter };
      const response = await inShownOrder(model, rest.orderBy, (sort) =>
        client.records(name).export({ ...query, ...sort }),
      );
      download(`${name}.${format}`, await response.blob());
    },
  });
  return (
    <>
      <Menu
        label={t('Export')}
        entries={[
          { label: t('As CSV'), onAction: () => save.mutate({ format: 'csv' }) },
          { label: t('As Excel workbook'), onAction: () => save.mutate({ format: 'xlsx' }) },
          { label: t('As JSON'), onAction: () => save.mutate({ format: 'json' }) },
          {
            label: t('Every field, as CSV'),
            onAction: () => save.mutate({ format: 'csv', isWhole: true }),
          },
          {
            label: t('Every field, as Excel workbook'),
            onAction: () => save.mutate({ format: 'xlsx', isWhole: true }),
          },
        ]}
      >
        {save.isPending ? <LoaderCircle className="spin" /> : <Download />} {t('Export')}
      </Menu>
      {save.error && (
        <Dialog title={t('The export failed')} closeLabel={t('Close')} onClose={save.reset}>
          <Failure error={save.error} />
        </Dialog>
      )}
    </>
  );
}
