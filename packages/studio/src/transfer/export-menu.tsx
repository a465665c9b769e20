import type { FileFormat } from '@objectsmith/spec';
import { useMutation } from '@tanstack/react-query';
import { Download, LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { toFilter } from '../records/list/conditions.js';
import { useList } from '../records/list/use-list.js';
import { useModel } from '../records/object-layout.js';
import { client } from '../server/client.js';
import { Dialog } from '../ui/dialog.js';
import { download } from '../ui/download.js';
import { Failure } from '../ui/failure.js';
import { Menu } from '../ui/menu.js';

/** Saves every record that the list's view, search and filters match. */
export function ExportMenu(): ReactNode {
  const { name } = useModel();
  const { conditions, ...rest } = useList().criteria;
  const save = useMutation({
    async mutationFn(format: FileFormat) {
      const response = await client
        .records(name)
        .export({ ...rest, format, where: toFilter(conditions) });
      download(`${name}.${format}`, await response.blob());
    },
  });
  return (
    <>
      <Menu
        label="Export"
        entries={[
          { label: 'As CSV', onAction: () => save.mutate('csv') },
          { label: 'As JSON', onAction: () => save.mutate('json') },
        ]}
      >
        {save.isPending ? <LoaderCircle className="spin" /> : <Download />} Export
      </Menu>
      {save.error && (
        <Dialog title="The export failed" closeLabel="Close" onClose={save.reset}>
          <Failure error={save.error} />
        </Dialog>
      )}
    </>
  );
}
