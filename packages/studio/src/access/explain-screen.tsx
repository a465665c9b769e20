import type { RouteAnswer } from '@objectsmith/spec';
import { useQuery } from '@tanstack/react-query';
import { CircleHelp } from 'lucide-react';
import type { ReactNode } from 'react';
import { USERS, type Model } from '../fields/model.js';
import { RecordField } from '../fields/record-field.js';
import { api } from '../server/client.js';
import { useWorkspace } from '../session/workspace.js';
import { useOpenerWords } from '../sharing/opener-words.js';
import { humanize } from '../text/words.js';
import { Badge, type Tone } from '../ui/badge.js';
import { Empty } from '../ui/empty.js';
import { Loaded } from '../ui/loaded.js';
import { Notice } from '../ui/notice.js';
import { Section } from '../ui/section.js';
import { SelectField } from '../ui/select-field.js';
import { Table } from '../ui/table.js';
import { useSearchValues } from '../ui/use-search-values.js';

type Layer = RouteAnswer<'explainAccess'>['layers'][number];

const OPERATIONS = ['read', 'create', 'edit', 'delete', 'transfer', 'export'] as const;

const LAYERS: Record<Layer['layer'], string> = {
  object: 'Object permission',
  wall: 'Organization',
  sharing: 'Sharing',
  rows: 'Row rules',
  fields: 'Field permissions',
};

const TONES: Record<Layer['verdict'], Tone> = {
  grants: 'good',
  denies: 'danger',
  narrows: 'warning',
  neutral: 'neutral',
};

const SHARING_MODELS: Record<Model['sharingModel'], string> = {
  private: 'A record is its owner’s, unless a role or a permission set reaches all of them.',
  public_read: 'All may read a record, and its owner may change it.',
  public_read_write: 'All may read and change a record.',
  controlled_by_parent: 'A record goes with its parent.',
};

/** The question is in the address, so that an answer can be passed on. */
export function ExplainScreen(): ReactNode {
  const [workspace, [search, change]] = [useWorkspace(), useSearchValues()];
  const body = {
    userId: search.get('user') ?? workspace.user.id,
    operation: OPERATIONS.find((each) => each === search.get('operation')) ?? 'read',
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
      title="Why can this user do that?"
      description="Each layer of access is put to the test, as it is for a real request."
    >
      <div className="card padded fields">
        {workspace.holds('manage_users', 'manage_org_users') && (
          <RecordField
            label="Member"
            required
            object={USERS.name}
            value={body.userId}
            onChange={(user) => change({ user })}
          />
        )}
        <SelectField
          label="Operation"
          choices={OPERATIONS.map((value) => ({ value, label: humanize(value) }))}
          value={body.operation}
          onChange={(operation) => change({ operation })}
        />
        <SelectField
          label="Object"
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
            label="Record"
            hint="Without one, the answer is about the object as a whole."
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
                title={allowed ? 'Allowed' : 'Not allowed'}
              />
              <Table
                label="Layers"
                rows={layers}
                keyOf={({ layer }) => layer}
                columns={[
                  { title: 'Layer', cell: ({ layer }) => <strong>{LAYERS[layer]}</strong> },
                  {
                    title: 'Verdict',
                    cell: ({ verdict }) => <Badge tone={TONES[verdict]}>{humanize(verdict)}</Badge>,
                  },
                  { title: 'Why', cell: why },
                ]}
              />
            </>
          )}
        </Loaded>
      ) : (
        <Empty icon={CircleHelp} title="Choose an object" />
      )}
    </Section>
  );
}
