import type { RouteAnswer } from '@objectsmith/spec';
import { useQuery } from '@tanstack/react-query';
import { CircleHelp } from 'lucide-react';
import type { ReactNode } from 'react';
import { USERS, type Model } from '../fields/model.js';
import { RecordField } from '../fields/record-field.js';
import { api } from '../server/client.js';
import { useWorkspace } from '../session/workspace.js';
import { useOpenerWords } from '../sharing/opener-words.js';
import { Badge, type Tone } from '../ui/badge.js';
import { Empty } from '../ui/empty.js';
import { Loaded } from '../ui/loaded.js';
import { Notice } from '../ui/notice.js';
import { Section } from '../ui/section.js';
import { SelectField } from '../ui/select-field.js';
import { Table } from '../ui/table.js';
import { useSearchValues } from '../ui/use-search-values.js';
import { t } from '../words/t.js';

type Layer = RouteAnswer<'explainAccess'>['layers'][number];

const OPERATIONS = [
  { value: 'read', label: t('Read') },
  { value: 'create', label: t('Create') },
  { value: 'edit', label: t('Edit') },
  { value: 'delete', label: t('Delete') },
  { value: 'transfer', label: t('Transfer') },
  { value: 'export', label: t('Export') },
] as const;

const LAYERS: Record<Layer['layer'], string> = {
  object: t('Object permission'),
  wall: t('Organization'),
  sharing: t('Sharing'),
  rows: t('Row rules'),
  fields: t('Field permissions'),
};

const VERDICTS: Record<Layer['verdict'], { label: string; tone: Tone }> = {
  grants: { label: t('verdict::Grants'), tone: 'good' },
  denies: { label: t('Denies'), tone: 'danger' },
  narrows: { label: t('Narrows'), tone: 'warning' },
  neutral: { label: t('Neutral'), tone: 'neutral' },
};

const SHARING_MODELS: Record<Model['sharingModel'], string> = {
  private: t('A record is its owner’s, unless a role or a permission set reaches all of them.'),
  public_read: t('All may read a record, and its owner may change it.'),
  public_read_write: t('All may read and change a record.'),
  controlled_by_parent: t('A record goes with its parent.'),
};

/** The question is in the address, so that an answer can be passed on. */
export function ExplainScreen(): ReactNode {
  const [workspace, [search, change]] = [useWorkspace(), useSearchValues()];
  const body = {
    userId: search.get('user') ?? workspace.user.id,
    operation: OPERATIONS.find(({ value }) => value === search.get('operation'))?.value ?? 'read',
    object: search.get('object') ?? '',
    recordId: search.get('record') ?? undefined,
  };
  const query = useQuery({
    queryKey: ['explain', body],
    queryFn: () => api.explainAccess({ body }),
    enabled: body.object !== '',
  });
  const model = workspace.model(body.object);
  const describe = useOpenerWords(body.recordId === undefined ? 'some' : 'it');
  function why({ layer, detail, openedBy = [] }: Layer): string {
    if (layer !== 'sharing' || !model) return detail;
    return [SHARING_MODELS[model.sharingModel], ...openedBy.map(describe)].join(' ');
  }
  return (
    <Section
      title={t('Why can this user do that?')}
      description={t('Each layer of access is put to the test, as it is for a real request.')}
    >
      <div className="card padded fields">
        {workspace.holds('manage_users', 'manage_org_users') && (
          <RecordField
            label={t('Member')}
            required
            object={USERS.name}
            value={body.userId}
            onChange={(user) => change({ user })}
          />
        )}
        <SelectField
          label={t('Operation')}
          choices={OPERATIONS}
          value={body.operation}
          onChange={(operation) => change({ operation })}
        />
        <SelectField
          label={t('Object')}
          none=""
          choices={workspace.models.map(({ name, label }) => ({
            value: name,
            label: `${label} (${name})`,
          }))}
          value={body.object}
          onChange={(object) => change({ object, record: undefined })}
        />
        {body.object && body.operation !== 'create' && (
          <RecordField
            label={t('Record')}
            hint={t('Without one, the answer is about the object as a whole.')}
            object={body.object}
            value={body.recordId ?? ''}
            onChange={(record) => change({ record })}
          />
        )}
      </div>
      {body.object ? (
        <Loaded query={query}>
          {({ allowed, layers }) => (
            <>
              <Notice
                tone={allowed ? 'good' : 'danger'}
                title={allowed ? t('Allowed') : t('Not allowed')}
              />
              <Table
                label={t('Layers')}
                rows={layers}
                keyOf={({ layer }) => layer}
                columns={[
                  { title: t('Layer'), cell: ({ layer }) => <strong>{LAYERS[layer]}</strong> },
                  {
                    title: t('Verdict'),
                    cell: ({ verdict }) => (
                      <Badge tone={VERDICTS[verdict].tone}>{VERDICTS[verdict].label}</Badge>
                    ),
                  },
                  { title: t('Why'), cell: why },
                ]}
              />
            </>
          )}
        </Loaded>
      ) : (
        <Empty icon={CircleHelp} title={t('Choose an object')} />
      )}
    </Section>
  );
}
