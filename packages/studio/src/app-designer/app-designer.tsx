import type { AppDefinition, NavigationEntry } from '@objectsmith/spec';
import { FolderPlus, Table2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DesignerProps } from '../editors/designer-props.js';
import { WithPreview } from '../editors/with-preview.js';
import { modelOf, type Model } from '../fields/model.js';
import { useObjects } from '../packages/use-objects.js';
import { humanize, labelOf } from '../text/words.js';
import { AddSelect } from '../ui/add-select.js';
import { Button } from '../ui/button.js';
import { Loaded } from '../ui/loaded.js';
import { OrderedList } from '../ui/ordered-list.js';
import { Section } from '../ui/section.js';
import { TextField } from '../ui/text-field.js';

interface MenuProps {
  label: string;
  entries: readonly NavigationEntry[];
  models: readonly Model[];
}

export function AppDesigner({
  body,
  isReadOnly,
  onChange,
}: DesignerProps<AppDefinition>): ReactNode {
  const { navigation: entries = [] } = body;
  return (
    <Loaded query={useObjects()}>
      {(objects) => {
        const models = objects.map((object) => modelOf(object));
        const preview = (
          <div className="card padded menu-preview">
            <MenuPreview label={labelOf(body)} {...{ entries, models }} />
          </div>
        );
        return (
          <WithPreview isReadOnly={isReadOnly} preview={preview}>
            <TextField
              label="Label"
              value={body.label ?? ''}
              onChange={(label) => onChange({ ...body, label })}
            />
            <Section title="Menu">
              <Entries
                label="the menu"
                {...{ entries, models }}
                onChange={(navigation) => onChange({ ...body, navigation })}
              />
              <div>
                <Button
                  icon={FolderPlus}
                  onClick={() =>
                    onChange({
                      ...body,
                      navigation: [...entries, { type: 'group', label: 'Group', children: [] }],
                    })
                  }
                >
                  Add group
                </Button>
              </div>
            </Section>
          </WithPreview>
        );
      }}
    </Loaded>
  );
}

/** What an entry is called without a label of its own. */
function standIn({ type, objectName }: NavigationEntry, models: readonly Model[]): string {
  return (
    models.find(({ name }) => name === objectName)?.pluralLabel ?? humanize(objectName ?? type)
  );
}

function Entries({
  label,
  entries,
  models,
  onChange,
}: MenuProps & { onChange: (entries: NavigationEntry[]) => void }): ReactNode {
  return (
    <>
      <OrderedList
        label={`Entries of ${label}`}
        members={entries}
        nameOf={(entry) => entry.label ?? standIn(entry, models)}
        onChange={onChange}
      >
        {(entry, change) => (
          <div className="stack tight">
            <input
              aria-label={`Label of ${standIn(entry, models)}`}
              placeholder={standIn(entry, models)}
              value={entry.label ?? ''}
              onChange={({ target }) => change({ ...entry, label: target.value || undefined })}
            />
            {entry.type === 'group' && (
              <Entries
                label={entry.label ?? 'the group'}
                entries={entry.children ?? []}
                models={models}
                onChange={(children) => change({ ...entry, children })}
              />
            )}
          </div>
        )}
      </OrderedList>
      <AddSelect
        label={`Add an object to ${label}`}
        choices={models.map(({ name, pluralLabel }) => ({ value: name, label: pluralLabel }))}
        onAdd={(objectName) => onChange([...entries, { type: 'object', objectName }])}
      />
    </>
  );
}

function MenuPreview({ label, entries, models }: MenuProps): ReactNode {
  return (
    <div className="nav-group">
      <p>{label}</p>
      {entries.map((entry, at) =>
        entry.type === 'group' ? (
          <MenuPreview
            key={at}
            label={entry.label ?? ''}
            entries={entry.children ?? []}
            models={models}
          />
        ) : (
          entry.type === 'object' && (
            <div key={at} className="line">
              <Table2 />
              {entry.label ?? standIn(entry, models)}
            </div>
          )
        ),
      )}
    </div>
  );
}
