import type { RouteAnswer } from '@objectsmith/spec';
import { useInfiniteQuery } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Byline } from '../changes/byline.js';
import { BY_CURSOR, HistoryPages } from '../changes/history-pages.js';
import { WayBackDialog } from '../changes/way-back-dialog.js';
import { restore, type WayBack } from '../changes/ways-back.js';
import { titleOf } from '../fields/model.js';
import { useModel } from '../records/object-layout.js';
import { useListLink } from '../records/use-list-link.js';
import { api } from '../server/client.js';
import { useWorkspace } from '../session/workspace.js';
import { Button } from '../ui/button.js';
import { ConfirmButton } from '../ui/confirm-button.js';
import { Empty } from '../ui/empty.js';
import { Page } from '../ui/page.js';
import { t } from '../words/t.js';

/** An object's deleted records, the last one first. */
export function TrashScreen(): ReactNode {
  const model = useModel();
  const [way, setWay] = useState<WayBack>();
  const query = useInfiniteQuery({
    queryKey: ['trash', model.name],
    queryFn: ({ pageParam: cursor }) => api.listTrash({ object: model.name, query: { cursor } }),
    ...BY_CURSOR,
    select: ({ pages }) => pages.flatMap((page) => page.records),
    meta: { live: true },
  });
  return (
    <Page narrow title={t('Trash')} parent={useListLink(model)}>
      <HistoryPages query={query}>
        {(records) =>
          records.length === 0 ? (
            <Empty icon={Trash2} title={t('The trash is empty')}>
              {t('A deleted record stays here for as long as the server keeps its history.')}
            </Empty>
          ) : (
            <ul className="lines card" aria-label={t('Deleted records')}>
              {records.map((record) => (
                <Deleted key={record.id} record={record} onRestore={setWay} />
              ))}
            </ul>
          )
        }
      </HistoryPages>
      {way && <WayBackDialog way={way} onClose={() => setWay(undefined)} />}
    </Page>
  );
}

interface DeletedProps {
  record: RouteAnswer<'listTrash'>['records'][number];
  onRestore: (way: WayBack) => void;
}

function Deleted({ record, onRestore }: DeletedProps): ReactNode {
  const [workspace, model] = [useWorkspace(), useModel()];
  const [{ name: object }, { id }, title] = [model, record, titleOf(model, record)];
  const { key: apiKey, ...deleted } = record._deleted;
  const mayRestore = workspace.may('allowCreate', object) && workspace.may('allowDelete', object);
  return (
    <li className="line">
      <div className="grow">
        <strong>{title}</strong>
        <Byline {...deleted} apiKey={apiKey} />
      </div>
      {(workspace.isAdmin || workspace.may('modifyAllRecords', object)) && (
        <ConfirmButton
          variant="quiet"
          label={t('Erase')}
          phrase={t('Erase {name}', { name: title })}
          act={() => api.eraseRecord({ object, id })}
        >
          {t(
            'It is erased for good, with its history and the records that were deleted with it. Nothing brings it back.',
          )}
        </ConfirmButton>
      )}
      {mayRestore && (
        <Button
          aria-label={t('Restore {name}', { name: title })}
          onClick={() => onRestore(restore(object, id, title))}
        >
          {t('Restore')}
        </Button>
      )}
    </li>
  );
}
