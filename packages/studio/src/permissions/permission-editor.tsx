import type { BuiltInCapability, PermissionSetDefinition } from '@objectsmith/spec';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { DesignerProps } from '../editors/designer-props.js';
import { useObjects } from '../packages/use-objects.js';
import { listItems } from '../server/metadata-queries.js';
import { labelOf } from '../text/words.js';
import { Checkbox } from '../ui/checkbox.js';
import { Failure } from '../ui/failure.js';
import { Loaded } from '../ui/loaded.js';
import { Section } from '../ui/section.js';
import { TextField } from '../ui/text-field.js';
import { toggled } from '../ui/toggled.js';
import { plural, t } from '../words/t.js';
import { DelegationSettings } from './delegation-settings.js';
import { FieldGrid } from './field-grid.js';
import { ObjectGrid } from './object-grid.js';
import { ScopeGrid } from './scope-grid.js';

const BUILT_IN: Record<BuiltInCapability, string> = {
  'studio.access': t('See packages'),
  manage_metadata: t('Change packages'),
  manage_org_users: t('Manage members and grants'),
  manage_users: t('Manage members'),
};

export function PermissionEditor(props: DesignerProps<PermissionSetDefinition>): ReactNode {
  const { body, isReadOnly, onChange } = props;
  const { systemPermissions: held = [], rowLevelSecurity: rules = [] } = body;
  const declared = useQuery({ queryKey: ['capabilities'], queryFn: () => listItems('capability') });
  const capabilities = new Map<string, string>([
    ...held.map((name) => [name, name] as const),
    ...Object.entries(BUILT_IN),
    ...(declared.data ?? []).map((each) => [each.name, labelOf(each)] as const),
  ]);
  return (
    <>
      <Loaded query={useObjects()}>
        {(objects) => (
          <>
            <ObjectGrid {...props} objects={objects} />
            <ScopeGrid {...props} objects={objects} />
            <FieldGrid {...props} objects={objects} />
          </>
        )}
      </Loaded>
      <Section title={t('Capabilities')}>
        <Failure error={declared.error} />
        <fieldset className="card padded fields" disabled={isReadOnly}>
          {[...capabilities]
            .sort(([a], [b]) => a.localeCompare(b))
            .map(([name, label]) => (
              <Checkbox
                key={name}
                checked={held.includes(name)}
                onChange={(isIn) =>
                  onChange({ ...body, systemPermissions: toggled(held, name, isIn) })
                }
              >
                {label} <code className="muted">{name}</code>
              </Checkbox>
            ))}
        </fieldset>
      </Section>
      <DelegationSettings {...props} />
      <Section
        title={t('Settings')}
        description={plural(
          rules.length,
          'It has {count} row rule. Those are edited in the JSON.',
          'It has {count} row rules. Those are edited in the JSON.',
        )}
      >
        <fieldset className="card padded stack" disabled={isReadOnly}>
          <TextField
            label={t('Label')}
            value={body.label ?? ''}
            onChange={(label) => onChange({ ...body, label: label || undefined })}
          />
          <Checkbox
            checked={body.isDefault === true}
            onChange={(isDefault) => onChange({ ...body, isDefault: isDefault || undefined })}
          >
            {t('Every member holds this set, without a grant')}
          </Checkbox>
        </fieldset>
      </Section>
    </>
  );
}
