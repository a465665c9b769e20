import type { AccessLevel, JsonObject, Share } from '@objectsmith/spec';
import { useQuery, type UseQueryOptions } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { idOf, titleOf, USERS, type Model } from '../fields/model.js';
import { RecordField } from '../fields/record-field.js';
import { RecordTitle } from '../fields/record-title.js';
import { useModel } from '../records/object-layout.js';
import { api } from '../server/client.js';
import { readAll } from '../server/read-all.js';
import { unlessGone } from '../server/refusals.js';
import { useAction } from '../server/use-action.js';
import { useWorkspace } from '../session/workspace.js';
import { asText } from '../text/json.js';
import { Button } from '../ui/button.js';
import { Dialog } from '../ui/dialog.js';
import { Failure } from '../ui/failure.js';
import { isRepeat } from '../ui/is-repeat.js';
import { Loaded } from '../ui/loaded.js';
import { SelectField } from '../ui/select-field.js';
import { Select } from '../ui/select.js';
import { TextField } from '../ui/text-field.js';
import { t } from '../words/t.js';
import './sharing.css';
import { WhyOpen } from './why-open.js';

export const LEVELS = [
  { value: 'read', label: t('Can read') },
  { value: 'edit', label: t('Can edit') },
] as const;

type NamedShare = Share & { name: string };

/** A record's shares, each with the name of its recipient. */
export function sharesQuery({ name: object }: Model, id: string): UseQueryOptions<NamedShare[]> {
  return {
    queryKey: ['shares', object, id],
    async queryFn() {
      const { data } = await api.listShares({ object, id });
      const where = { id: { $in: data.map((share) => share.recipient_id) } };
      const users = data.length === 0 ? [] : await readAll(USERS.name, { where });
      const names = new Map(users.map((user) => [user.id, titleOf(USERS, user)]));
      return data.map((share) => ({
        ...share,
        name: names.get(share.recipient_id) ?? t('Someone'),
      }));
    },
  };
}

interface Props {
  record: JsonObject;
  mayEdit: boolean;
  onClose: () => void;
}

interface Grant {
  recipientId: string;
  accessLevel: AccessLevel;
  reason?: string | undefined;
}

const NOBODY: Grant = { recipientId: '', accessLevel: 'read' };

/** Who a record is shared with. Each change holds at once. */
export function ShareDialog({ record, mayEdit, onClose }: Props): ReactNode {
  const [workspace, model] = [useWorkspace(), useModel()];
  const target = { object: model.name, id: idOf(record) };
  // A record says where it is only if lists span organizations.
  const home = asText(record.organization_id) || workspace.organization?.id;
  const shares = useQuery(sharesQuery(model, target.id));
  const [next, setNext] = useState(NOBODY);
  const [checked, setChecked] = useState('');
  const change = useAction(
    (input: Grant | { shareId: string }): Promise<unknown> =>
      'shareId' in input
        ? unlessGone(api.revokeShare({ ...target, ...input }))
        : api.grantShare({ ...target, body: input }),
    (_, input) => setNext((now) => (now === input ? NOBODY : now)),
  );
  const ownerId = idOf(record.owner_id ?? null);
  return (
    <Dialog
      title={t('Share {title}', { title: titleOf(model, record) })}
      description={t('A share works for those whose permissions cover {objects}.', {
        objects: model.pluralLabel,
      })}
      // Someone who is only chosen has no share yet.
      closeLabel={next.recipientId ? t('Cancel') : t('Done')}
      isHeld={change.isPending}
      onClose={() => change.isPending || onClose()}
      onSubmit={() => next.recipientId && change.mutate(next)}
      footer={<Failure error={change.error} />}
    >
      <div className="share-form">
        <RecordField
          label={t('Share with')}
          object={USERS.name}
          home={home}
          value={next.recipientId}
          onChange={(recipientId) => setNext({ ...next, recipientId })}
        />
        <SelectField
          label={t('Access')}
          choices={LEVELS.slice(0, mayEdit ? undefined : 1)}
          value={next.accessLevel}
          onChange={(accessLevel) => setNext({ ...next, accessLevel })}
        />
        <TextField
          label={t('Reason')}
          placeholder={t('Optional')}
          maxLength={1000}
          value={next.reason ?? ''}
          onChange={(reason) => setNext({ ...next, reason: reason || undefined })}
        />
        <Button type="submit" variant="primary" busy={change.isPending}>
          {t('Share')}
        </Button>
      </div>
      <Loaded query={shares}>
        {(all) => (
          <ul className="lines card" aria-label={t('Shared with')}>
            <li className="line">
              <strong className="grow">
                {ownerId ? <RecordTitle object={USERS.name} id={ownerId} /> : t('Nobody')}
              </strong>
              <span className="muted">{t('Owner')}</span>
            </li>
            {all.map(({ id, name, reason, recipient_id: recipientId, access_level: level }) => (
              <li key={id} className="line share">
                <div className="grow">
                  <strong>{name}</strong> {reason && <p className="muted">{reason}</p>}
                </div>
                <Select
                  aria-label={t('Access of {name}', { name })}
                  choices={LEVELS}
                  value={level}
                  onChange={(accessLevel) => change.mutate({ recipientId, accessLevel })}
                />
                <Button
                  variant="quiet"
                  aria-label={t('Remove {name}', { name })}
                  busy={change.isPending}
                  // The second half of a double click may land on the row that has moved up.
                  onClick={(event) => isRepeat(event) || change.mutate({ shareId: id })}
                >
                  {t('Remove')}
                </Button>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      {workspace.holds('manage_users', 'manage_org_users') &&
        home === workspace.organization?.id && (
          <RecordField
            label={t('Check someone’s access')}
            hint={t('Managers, business units and sharing rules may open it too.')}
            object={USERS.name}
            value={checked}
            onChange={setChecked}
          />
        )}
      {checked && <WhyOpen record={record} userId={checked} />}
    </Dialog>
  );
}
