import type { JsonObject } from '@objectsmith/spec';
import { useQuery } from '@tanstack/react-query';
import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import { addressOf } from '../addresses.js';
import { AppDesigner } from '../app-designer/app-designer.js';
import { ObjectDesigner } from '../designer/object-designer.js';
import { EntryStatus } from '../packages/entry-status.js';
import { nameOf } from '../packages/package-changes.js';
import { useContents, type Entry } from '../packages/package-contents.js';
import { typeLabel } from '../packages/type-label.js';
import { PermissionEditor } from '../permissions/permission-editor.js';
import { DashboardDesigner } from '../report-designer/dashboard-designer.js';
import { DatasetDesigner } from '../report-designer/dataset-designer.js';
import { ReportDesigner } from '../report-designer/report-designer.js';
import { TYPES_QUERY } from '../server/metadata-queries.js';
import { useWorkspace } from '../session/workspace.js';
import { RuleEditor } from '../sharing/rule-editor.js';
import { asText, memberOf, parseObject, pretty } from '../text/json.js';
import { TranslationDesigner } from '../translation-designer/translation-designer.js';
import { Badge } from '../ui/badge.js';
import { Failure } from '../ui/failure.js';
import { Loading } from '../ui/loading.js';
import { Notice } from '../ui/notice.js';
import { Page } from '../ui/page.js';
import { Tabs } from '../ui/tabs.js';
import { UnsavedGuard } from '../ui/unsaved-guard.js';
import { useSearchValues } from '../ui/use-search-values.js';
import { ViewDesigner } from '../view-designer/view-designer.js';
import { t } from '../words/t.js';
import { ConflictNotice } from './conflict-notice.js';
import type { DesignerProps } from './designer-props.js';
import { ItemActions } from './item-actions.js';
import { PublicLink } from './public-link.js';
import type { StoredItem } from './stored-item.js';
import { useDraft } from './use-draft.js';

const FlowDesigner = lazy(async () => ({
  default: (await import('../flow-designer/flow-designer.js')).FlowDesigner,
}));

const DocDesigner = lazy(async () => ({
  default: (await import('../help/doc-designer.js')).DocDesigner,
}));

const ActionDesigner = lazy(async () => ({
  default: (await import('../action-designer/action-designer.js')).ActionDesigner,
}));

// The server has checked the shape of what it stores, so an item of these types is what they take.
const DESIGNERS = {
  object: ObjectDesigner,
  permission: PermissionEditor,
  sharing_rule: RuleEditor,
  view: ViewDesigner,
  app: AppDesigner,
  flow: FlowDesigner,
  translation: TranslationDesigner,
  doc: DocDesigner,
  action: ActionDesigner,
  dataset: DatasetDesigner,
  report: ReportDesigner,
  dashboard: DashboardDesigner,
} as unknown as Record<string, ComponentType<DesignerProps<JsonObject>>>;

const JsonEditor = lazy(async () => ({ default: (await import('./json-editor.js')).JsonEditor }));

interface Props {
  entry: Entry;
  stored: StoredItem;
  /** Someone has discarded or deleted it since `stored` was read. */
  isGone: boolean;
}

/** Edits one item: in its type's designer, or as JSON. */
export function ItemEditor({ entry, stored, isGone }: Props): ReactNode {
  const { id, target } = useContents();
  const draft = useDraft(id, entry, stored, isGone);
  const takesOverlay =
    useQuery(TYPES_QUERY).data?.find(({ type }) => type === entry.type)?.allowOverlay === true;
  const isReadOnly = !useWorkspace().holds('manage_metadata') || !(target.writable || takesOverlay);
  const Designer = memberOf(DESIGNERS, entry.type);
  const isJson = useSearchValues()[0].has('json') || !Designer;
  return (
    <Page
      title={asText(stored.body.label) || entry.name}
      parent={{ label: nameOf(target), to: addressOf.package(id) }}
      subtitle={
        <>
          {typeLabel(entry.type)} <code>{entry.name}</code>
          {draft.edit ? (
            <Badge tone="warning">{t('Unsaved edits')}</Badge>
          ) : (
            <EntryStatus entry={entry} />
          )}
          {isReadOnly && <Badge>{t('Read-only')}</Badge>}
        </>
      }
      actions={
        <>
          {Designer && (
            <Tabs
              compact
              label={t('Editor')}
              tabs={[
                { label: t('Design'), to: addressOf.item(id, entry), isCurrent: !isJson },
                { label: 'JSON', to: '?json', isCurrent: isJson },
              ]}
            />
          )}
          {!isReadOnly && <ItemActions entry={entry} stored={stored} draft={draft} />}
        </>
      }
    >
      {draft.isInConflict && <ConflictNotice draft={draft} theirs={pretty(stored.body)} />}
      {isGone && (
        <Notice tone="danger" title={t('Someone has discarded this item')}>
          {t('Your edits are still here. Saving makes it a draft again.')}
        </Notice>
      )}
      <Failure error={draft.save.error} />
      {!isReadOnly && !target.writable && (
        <Notice>
          {t(
            'What you publish here is laid over the shipped item, and survives the package’s upgrades.',
          )}
        </Notice>
      )}
      {entry.type === 'view' && <PublicLink view={stored.published} />}
      {isJson ? (
        <Suspense fallback={<Loading />}>
          <JsonEditor
            item={entry}
            text={draft.text}
            isReadOnly={isReadOnly}
            onChange={(text) => draft.change(text, true)}
          />
        </Suspense>
      ) : draft.edit?.isTyped ? (
        <Notice tone="warning">
          {t('Save or undo your edits to the JSON, and the designer shows them.')}
        </Notice>
      ) : (
        <Suspense fallback={<Loading />}>
          <Designer
            key={draft.round}
            body={parseObject(draft.text, t('The item'), 'metadata')}
            published={stored.published}
            isReadOnly={isReadOnly}
            onChange={(body) => draft.change(pretty(body), false)}
          />
        </Suspense>
      )}
      {draft.edit && <UnsavedGuard />}
    </Page>
  );
}
