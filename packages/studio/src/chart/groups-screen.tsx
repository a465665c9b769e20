import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { RecordField } from '../fields/record-field.js';
import { client } from '../server/client.js';
import { unlessGone } from '../server/refusals.js';
import { useWorkspace } from '../session/workspace.js';
import { ConfirmButton } from '../ui/confirm-button.js';
import { DialogButton } from '../ui/dialog-button.js';
import { Loaded } from '../ui/loaded.js';
import { Section } from '../ui/section.js';
import { useSearchValues } from '../ui/use-search-values.js';
import { t } from '../words/t.js';
import { GroupDialog } from './group-dialog.js';
import { GroupMembers } from './group-members.js';
import { TEAM_KIND, UNIT_KIND, useGroups, type Group, type GroupKind } from './groups.js';
import { HierarchyView } from './hierarchy-view.js';
import type { Hierarchy } from './hierarchy.js';

export function UnitsScreen(): ReactNode {
  const about = t(
    'Regions, branches or departments. Records can be shared within one, or with one.',
  );
  return <Groups kind={UNIT_KIND} about={about} />;
}

export function TeamsScreen(): ReactNode {
  const about = t('People from anywhere in the organization, for sharing rules to name.');
  return <Groups kind={TEAM_KIND} about={about} />;
}

function Groups({ kind, about }: { kind: GroupKind; about: string }): ReactNode {
  const [, change] = useSearchValues();
  return (
    <Section
      title={kind.model.pluralLabel}
      description={about}
      actions={
        <div className="chart-find">
          <RecordField
            label={kind.words.find}
            object={kind.model.name}
            value=""
            onChange={(at) => change({ at, page: undefined })}
          />
        </div>
      }
    >
      <Loaded query={useGroups(kind)}>{(groups) => <Chart {...{ kind, groups }} />}</Loaded>
    </Section>
  );
}

function Chart({ kind, groups }: { kind: GroupKind; groups: Hierarchy<Group> }): ReactNode {
  const [workspace, [search]] = [useWorkspace(), useSearchValues()];
  const current = groups.find(search.get('at') ?? undefined);
  const nouns = kind.model.pluralLabel;
  const takesOthers = !current || kind === UNIT_KIND;
  const actions = (
    <>
      {takesOthers && (
        <DialogButton
          icon={Plus}
          dialog={(close) => <GroupDialog kind={kind} parent={current} onClose={close} />}
        >
          {kind.words.create}
        </DialogButton>
      )}
      {current && (
        <DialogButton
          dialog={(close) => <GroupDialog kind={kind} group={current} onClose={close} />}
        >
          {t('Edit')}
        </DialogButton>
      )}
      {current && groups.countBelow(current.id) === 0 && (
        <ConfirmButton
          label={t('Delete')}
          phrase={t('Delete {name}', { name: current.title })}
          act={() => unlessGone(client.records(kind.model.name).delete(current.id))}
        >
          {t('Its members lose what is shared with it. This cannot be undone.')}
        </ConfirmButton>
      )}
    </>
  );
  return (
    <>
      <HierarchyView
        hierarchy={groups}
        current={current}
        topLabel={workspace.organization?.name ?? nouns}
        belowLabel={nouns}
        empty={current ? undefined : kind.words.none}
        actions={workspace.holds('manage_org_users') && actions}
      />
      {current && <GroupMembers key={current.id} kind={kind} group={current} />}
    </>
  );
}
