import type {
  ObjectDefinition,
  ObjectPermission,
  PermissionSetDefinition,
} from '@objectsmith/spec';
import type { ReactNode } from 'react';
import type { DesignerProps } from '../editors/designer-props.js';
import { memberOf, withMember } from '../text/json.js';
import { labelOf } from '../text/words.js';
import { Checkbox } from '../ui/checkbox.js';
import { Section } from '../ui/section.js';
import { Table, type Column } from '../ui/table.js';
import { t } from '../words/t.js';

export type GridProps = DesignerProps<PermissionSetDefinition> & {
  objects: readonly ObjectDefinition[];
};

const FLAGS: Record<keyof ObjectPermission, string> = {
  allowRead: t('Read'),
  allowCreate: t('Create'),
  allowEdit: t('Edit'),
  allowDelete: t('Delete'),
  allowExport: t('Export'),
  allowTransfer: t('Transfer'),
  viewAllRecords: t('View all'),
  modifyAllRecords: t('Modify all'),
};

const EVERY = '*';

/** What a set allows on each object. */
export function ObjectGrid({ body, objects, isReadOnly, onChange }: GridProps): ReactNode {
  const labels = new Map(objects.map((object) => [object.name, labelOf(object)]));
  const names = [...new Set([...labels.keys(), ...Object.keys(body.objects ?? {})])].filter(
    (name) => name !== EVERY,
  );
  const others = memberOf(body.objects, EVERY);
  const entryOf = (name: string): ObjectPermission => memberOf(body.objects, name) ?? others ?? {};
  const titleOf = (name: string): string =>
    name === EVERY ? t('Any other object') : (labels.get(name) ?? name);

  function set(name: string, flag: string, isAllowed: boolean): void {
    const entry = withMember<boolean>(entryOf(name), flag, isAllowed || undefined);
    // Beside `*` an empty entry has a meaning: it keeps its object out.
    const isNeeded = Object.keys(entry).length > 0 || (name !== EVERY && others !== undefined);
    onChange({ ...body, objects: withMember(body.objects, name, isNeeded ? entry : undefined) });
  }
  const flags = Object.entries(FLAGS).map(([flag, title]): Column<string> => ({
    title,
    kind: 'center',
    cell: (name) => (
      <Checkbox
        quiet
        disabled={isReadOnly}
        checked={memberOf(entryOf(name), flag) === true}
        onChange={(isAllowed) => set(name, flag, isAllowed)}
      >
        {t('{operation} {object}', { operation: title, object: titleOf(name) })}
      </Checkbox>
    ),
  }));
  return (
    <Section
      title={t('Objects')}
      description={t("“View all” and “Modify all” reach past an object's sharing.")}
    >
      <Table
        label={t('Object permissions')}
        rows={[...names, EVERY]}
        keyOf={(name) => name}
        columns={[
          {
            title: t('Object'),
            cell: (name) => (
              <>
                {titleOf(name)} <code className="muted">{name}</code>
              </>
            ),
          },
          ...flags,
        ]}
      />
    </Section>
  );
}
