import type { AdminScope, PermissionSetDefinition } from '@objectsmith/spec';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { UNIT_KIND } from '../chart/groups.js';
import type { DesignerProps } from '../editors/designer-props.js';
import { useContents } from '../packages/package-contents.js';
import { listItems } from '../server/metadata-queries.js';
import { GroupField } from '../sharing/group-field.js';
import { compareText, labelOf } from '../text/words.js';
import { Checkbox } from '../ui/checkbox.js';
import { Failure } from '../ui/failure.js';
import { Section } from '../ui/section.js';
import { toggled } from '../ui/toggled.js';
import { t } from '../words/t.js';

/** A set's `adminScope`. */
export function DelegationSettings(props: DesignerProps<PermissionSetDefinition>): ReactNode {
  const { body, isReadOnly, onChange } = props;
  const scope = body.adminScope?.manageAssignments ? body.adminScope : undefined;
  const set = (adminScope: AdminScope | undefined): void => onChange({ ...body, adminScope });
  return (
    <Section title={t('Granting')}>
      <fieldset className="card padded stack" disabled={isReadOnly}>
        <Checkbox
          checked={scope !== undefined}
          onChange={(isOn) =>
            set(
              isOn ? { businessUnit: '', ...body.adminScope, manageAssignments: true } : undefined,
            )
          }
        >
          {t('Its holders may grant some sets to the members of a business unit')}
        </Checkbox>
        {scope && <ScopeFields own={body.name} scope={scope} onChange={set} />}
      </fieldset>
    </Section>
  );
}

interface FieldsProps {
  own: string;
  scope: AdminScope;
  onChange: (scope: AdminScope) => void;
}

function ScopeFields({ own, scope, onChange }: FieldsProps): ReactNode {
  const { assignablePermissionSets: listed = [] } = scope;
  const drafted = useContents().entries.filter(({ type }) => type === 'permission');
  const { data = [], error } = useQuery({
    queryKey: ['catalog', 'permission'],
    queryFn: () => listItems('permission'),
  });
  const offered = [...drafted, ...data].filter(({ name }) => name !== own);
  const labels = new Map(
    [...listed.map((name) => ({ name })), ...offered].map((each) => [each.name, labelOf(each)]),
  );
  return (
    <>
      <GroupField
        kind={UNIT_KIND}
        value={scope.businessUnit}
        onChange={(businessUnit) => onChange({ ...scope, businessUnit })}
      />
      <Checkbox
        checked={scope.includeSubtree === true}
        onChange={(includeSubtree) => onChange({ ...scope, includeSubtree })}
      >
        {t('Also to the members of the units below it')}
      </Checkbox>
      <Failure error={error} />
      <div className="fields" role="group" aria-label={t('Sets that they may grant')}>
        {[...labels]
          .sort(([, a], [, b]) => compareText(a, b))
          .map(([name, label]) => (
            <Checkbox
              key={name}
              checked={listed.includes(name)}
              onChange={(isIn) =>
                onChange({ ...scope, assignablePermissionSets: toggled(listed, name, isIn) })
              }
            >
              {t('May grant {label}', { label })}
            </Checkbox>
          ))}
      </div>
    </>
  );
}
