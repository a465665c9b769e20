import type { AppDefinition, NavigationEntry } from '@objectsmith/spec';
import { FolderPlus, Table2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DesignerProps } from '../editors/designer-props.js';
import { WithPreview } from '../editors/with-preview.js';
import { modelOf, type Model } from '../fields/model.js';
import { useObjects } from '../packages/use-objects.js';
import { pageAt, type FigurePage } from '../reports/figure-pages.js';
import { humanize, labelOf } from '../text/words.js';
import { AddSelect } from '../ui/add-select.js';
import { Button } from '../ui/button.js';
import { Failure } from '../ui/failure.js';
import { Loaded } from '../ui/loaded.js';
import { OrderedList } from '../ui/ordered-list.js';
import { Section } from '../ui/section.js';
import { TextField } from '../ui/text-field.js';
import { t } from '../words/t.js';
import { usePages } from './use-pages.js';

/** What a menu can lead to. */
interface Targets {
  models: readonly Model[];
  pages: readonly FigurePage[];
}

interface MenuProps {
  label: string;
  entries: readonly NavigationEntry[];
  targets: Targets;
}

export function AppDesigner({
  body,
  isReadOnly,
  onChange,
}: DesignerProps<AppDefinition>): ReactNode {
  const { navigation: entries = [] } = body;
  const { pages, error } = usePages();
  return (
    <Loaded query={useObjects()}>
      {(objects) => {
        const targets = { models: objects.map((object) => modelOf(object)), pages };
        const preview = (
          <div className="card padded menu-preview">
            <MenuPreview label={labelOf(body)} {...{ entries, targets }} />
          </div>
        );
        return (
          <WithPreview isReadOnly={isReadOnly} preview={preview}>
            <Failure error={error} />
            <TextField
              label={t('Label')}
              value={body.label ?? ''}
              onChange={(label) => onChange({ ...body, label })}
            />
            <Section
              title={t('Menu')}
              description={pages.length > 0 && t('Put a dashboard first, and Studio opens on it.')}
            >
              <Entries
                label={t('the menu')}
                {...{ entries, targets }}
                onChange={(navigation) => onChange({ ...body, navigation })}
              />
              <div>
                <Button
                  icon={FolderPlus}
                  onClick={() =>
                    onChange({
                      ...body,
                      navigation: [...entries, { type: 'group', label: t('Group'), children: [] }],
                    })
                  }
                >
                  {t('Add group')}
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
function standIn(entry: NavigationEntry, { models, pages }: Targets): string {
  const { type, objectName } = entry;
  if (type === 'group') return t('Group');
  return (
    pageAt(pages, entry)?.label ??
    models.find(({ name }) => name === objectName)?.pluralLabel ??
    humanize(objectName ?? type)
  );
}

function Entries({
  label,
  entries,
  targets,
  onChange,
}: MenuProps & { onChange: (entries: NavigationEntry[]) => void }): ReactNode {
  const { models, pages } = targets;
  function addPage(address: string): void {
    const chosen = pages.filter(({ to }) => to === address);
    onChange([...entries, ...chosen.map(({ type, name }) => ({ type, [`${type}Name`]: name }))]);
  }
  return (
    <>
      <OrderedList
        label={t('Entries of {menu}', { menu: label })}
        members={entries}
        nameOf={(entry) => entry.label ?? standIn(entry, targets)}
        onChange={onChange}
      >
        {(entry, change) => (
          <div className="stack tight">
            <input
              aria-label={t('Label of {entry}', { entry: standIn(entry, targets) })}
              placeholder={standIn(entry, targets)}
              value={entry.label ?? ''}
              onChange={({ target }) => change({ ...entry, label: target.value || undefined })}
            />
            {entry.type === 'group' && (
              <Entries
                label={entry.label ?? t('the group')}
                entries={entry.children ?? []}
                targets={targets}
                onChange={(children) => change({ ...entry, children })}
              />
            )}
          </div>
        )}
      </OrderedList>
      <AddSelect
        label={t('Add an object to {menu}', { menu: label })}
        choices={models.map(({ name, pluralLabel }) => ({ value: name, label: pluralLabel }))}
        onAdd={(objectName) => onChange([...entries, { type: 'object', objectName }])}
      />
      <AddSelect
        label={t('Add a dashboard or a report to {menu}', { menu: label })}
        choices={pages.map((page) => ({
          value: page.to,
          label: page.label,
          group: page.type === 'report' ? t('Reports') : t('Dashboards'),
        }))}
        onAdd={addPage}
      />
    </>
  );
}

function MenuPreview({ label, entries, targets }: MenuProps): ReactNode {
  return (
    <div className="nav-group">
      <p>{label}</p>
      {entries.map((entry, at) => {
        const { type, label: own, children = [] } = entry;
        if (type === 'group') {
          return <MenuPreview key={at} label={own ?? ''} entries={children} targets={targets} />;
        }
        const Icon = type === 'object' ? Table2 : pageAt(targets.pages, entry)?.Icon;
        return (
          Icon && (
            <div key={at} className="line">
              <Icon />
              {own ?? standIn(entry, targets)}
            </div>
          )
        );
      })}
    </div>
  );
}
