import type { JsonObject, RouteAnswer } from '@objectsmith/spec';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { idOf, type Model } from '../fields/model.js';
import { useModel } from '../records/object-layout.js';
import { api } from '../server/client.js';
import { memberOf } from '../text/json.js';
import { Loaded } from '../ui/loaded.js';
import { Notice } from '../ui/notice.js';
import { t } from '../words/t.js';
import { useOpenerWords } from './opener-words.js';

type Explanation = RouteAnswer<'explainAccess'>;

const BARRIERS = {
  object: t('No permission set allows it for this kind of record.'),
  wall: t('It belongs to another organization.'),
  sharing: t('No share, sharing rule, reporting line or business unit opens it.'),
  rows: t('A row rule of a permission set keeps it out.'),
};

/** Whether a member can see and edit a record, and what opens it to them, in the words of the screen. */
export function WhyOpen({ record, userId }: { record: JsonObject; userId: string }): ReactNode {
  const [model, describe] = [useModel(), useOpenerWords()];
  const question = { object: model.name, recordId: idOf(record), userId };
  const query = useQuery({
    queryKey: ['why-open', question],
    queryFn: () =>
      Promise.all([
        api.explainAccess({ body: { ...question, operation: 'read' } }),
        api.explainAccess({ body: { ...question, operation: 'edit' } }),
      ]),
  });
  const isOwner = idOf(record.owner_id ?? null) === userId;
  return (
    <div role="status">
      <Loaded query={query}>
        {([read, edit]) => {
          const openers = [read, edit].flatMap(({ allowed, layers }) =>
            allowed ? layers.flatMap(({ openedBy = [] }) => openedBy) : [],
          );
          const reasons = read.allowed
            ? [...plainReasons(model, isOwner, read), ...openers.map(describe)]
            : barriersIn(read);
          const verdict = edit.allowed
            ? t('Can see and edit it')
            : t('Can see it, but not edit it');
          return (
            <Notice
              tone={read.allowed ? 'good' : 'warning'}
              title={read.allowed ? verdict : t('Cannot see it')}
            >
              {[...new Set(reasons)].map((reason) => (
                <p key={reason}>{reason}</p>
              ))}
            </Notice>
          );
        }}
      </Loaded>
    </div>
  );
}

/** The reasons that take no sharing. */
function plainReasons(
  { sharingModel }: Model,
  isOwner: boolean,
  { layers }: Explanation,
): string[] {
  if (isOwner) return [t('It is open to its owner.')];
  if (sharingModel !== 'private') {
    return [t('These records are open to all who may read their kind.')];
  }
  return layers.some(({ openedBy }) => openedBy)
    ? []
    : [t('A role or a permission set reaches all of these records.')];
}

function barriersIn({ layers }: Explanation): string[] {
  return layers.flatMap(({ layer, verdict }) =>
    verdict === 'denies' ? (memberOf(BARRIERS, layer) ?? []) : [],
  );
}
