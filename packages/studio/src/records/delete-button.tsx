import { ApiError } from '@objectsmith/client';
import type { DeletePlan, JsonObject, RouteAnswer } from '@objectsmith/spec';
import { useQuery } from '@tanstack/react-query';
import { useId, useRef, useState, type ReactNode } from 'react';
import { useUndoToast } from '../changes/use-undo-toast.js';
import { useKeepsHistory } from '../changes/use-keeps-history.js';
import { idOf } from '../fields/model.js';
import { api, client } from '../server/client.js';
import { useAction } from '../server/use-action.js';
import { useLastWrite } from '../server/use-last-write.js';
import { useWorkspace } from '../session/workspace.js';
import { recordCount } from '../text/counts.js';
import { labelOf } from '../text/words.js';
import { ActionDialog } from '../ui/action-dialog.js';
import { Badge, type Tone } from '../ui/badge.js';
import { Checkbox } from '../ui/checkbox.js';
import { DialogButton } from '../ui/dialog-button.js';
import { Loaded } from '../ui/loaded.js';
import { plural, t } from '../words/t.js';
import { useModel } from './object-layout.js';
import { RefusedRecords } from './refused-records.js';

interface Props {
  records: readonly JsonObject[];
  /** What the records are called together. */
  subject: string;
  /** Runs once they are gone, before the screen is read again. */
  onDeleted?: () => Promise<void>;
}

/** Deletes records, after showing all that goes with them. */
export function DeleteButton(props: Props): ReactNode {
  return (
    <DialogButton
      aria-label={t('Delete {name}', { name: props.subject })}
      dialog={(close) => <DeleteDialog {...props} onClose={close} />}
    >
      {t('Delete')}
    </DialogButton>
  );
}

function DeleteDialog({
  records,
  subject,
  onDeleted,
  onClose,
}: Props & { onClose: () => void }): ReactNode {
  const [{ name: object }, toast, keepsHistory] = [useModel(), useUndoToast(), useKeepsHistory()];
  const changeId = useRef<string>(undefined);
  const ids = records.map(idOf);
  const plan = useQuery({
    queryKey: ['delete-plan', useId()],
    queryFn: () => client.records(object).planDelete(ids),
    meta: { pinned: true },
    gcTime: 0,
    refetchOnWindowFocus: false,
  });
  const last = useLastWrite<RouteAnswer<'deleteRecords'>>();
  const [change, setChange] = useState<'none' | 'unread' | 'read'>('none');
  /** Deletes, unless it would now do something other than what is shown. */
  async function deleteAsShown(): Promise<RouteAnswer<'deleteRecords'>> {
    const { data } = await plan.refetch({ throwOnError: true });
    if (JSON.stringify(data) === JSON.stringify(plan.data)) {
      return last.send(() =>
        api.deleteRecords({
          object,
          body: { ids, options: { atomic: true } },
          onChange: (id) => (changeId.current = id),
        }),
      );
    }
    setChange('unread');
    throw new Error(t('Nothing was deleted, since what goes with it has changed.'));
  }
  const remove = useAction(
    async () => {
      const { results } = await (last.repeat() ?? deleteAsShown());
      const refusal = results
        .flatMap(({ errors = [] }) => errors)
        .find(({ code }) => code !== 'ROLLED_BACK');
      if (refusal) throw new ApiError(refusal.code, refusal.httpStatus, refusal.message);
      await onDeleted?.();
    },
    () => {
      toast(
        { what: plural(ids.length, 'Record deleted', '{count} records deleted') },
        changeId.current,
      );
      onClose();
    },
  );
  const afterwards = keepsHistory
    ? t('Deleted records go to the trash.')
    : t('This server keeps no history, so a delete cannot be undone.');
  return (
    <ActionDialog
      title={t('Delete {name}?', { name: subject })}
      description={`${t('Only records that you can see are counted.')} ${keepsHistory === undefined ? '' : afterwards}`}
      submitLabel={t('Delete')}
      danger
      isBlocked={plan.data?.refused.length !== 0 || change === 'unread'}
      action={remove}
      onClose={onClose}
    >
      <Loaded query={plan}>{(shown) => <Effects plan={shown} records={records} />}</Loaded>
      {change !== 'none' && (
        <Checkbox
          checked={change === 'read'}
          onChange={(isRead) => setChange(isRead ? 'read' : 'unread')}
        >
          {t('I have read what it does now')}
        </Checkbox>
      )}
    </ActionDialog>
  );
}

function Effects({
  plan,
  records,
}: {
  plan: DeletePlan;
  records: readonly JsonObject[];
}): ReactNode {
  const workspace = useWorkspace();
  const lines: [
    string,
    Tone,
    (DeletePlan['deleted'][number] & Partial<DeletePlan['cleared'][number]>)[],
  ][] = [
    [t('In the way'), 'warning', plan.restricting],
    [t('Deleted'), 'danger', plan.deleted],
    [t('Cleared'), 'accent', plan.cleared],
  ];
  return (
    <>
      <RefusedRecords
        title={t('Nothing can be deleted yet')}
        refused={plan.refused}
        records={records}
      />
      <ul className="lines card" aria-label={t('Effects')}>
        {lines.flatMap(([effect, tone, affected]) =>
          affected.map(({ object, label, field, fieldLabel, count }) => (
            <li key={[effect, object, field, count].join()} className="line">
              <Badge tone={tone}>{effect}</Badge>
              <span className="grow">
                {workspace.model(object)?.label ?? labelOf({ name: object, label })}
                {field !== undefined && (
                  <span className="muted">
                    {' '}
                    ›{' '}
                    {workspace.model(object)?.byName.get(field)?.label ??
                      labelOf({ name: field, label: fieldLabel })}
                  </span>
                )}
              </span>
              <span>
                {count === undefined ? t('Records that you cannot see') : recordCount(count)}
              </span>
            </li>
          )),
        )}
      </ul>
    </>
  );
}
