import {
  ArrowDown,
  ArrowUp,
  ArrowUpDown,
  BookmarkPlus,
  ListFilter,
  Plus,
  Trash2,
  Upload,
} from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { ActionButtons } from '../../actions/action-buttons.js';
import { forNoRecord, useOffers } from '../../actions/use-offers.js';
import { addressOf } from '../../addresses.js';
import { useWorkspace } from '../../session/workspace.js';
import { ExportMenu } from '../../transfer/export-menu.js';
import { DialogButton } from '../../ui/dialog-button.js';
import { LinkButton } from '../../ui/link-button.js';
import { Menu } from '../../ui/menu.js';
import { Page } from '../../ui/page.js';
import { SearchBox } from '../../ui/search-box.js';
import { Tabs } from '../../ui/tabs.js';
import { t } from '../../words/t.js';
import { useModel } from '../object-layout.js';
import { rememberList, useListLink } from '../use-list-link.js';
import { isComparable } from '../views.js';
import { Board } from './board.js';
import { FilterChips } from './filter-chips.js';
import { FilterDialog } from './filter-dialog.js';
import { Grid } from './grid.js';
import { OrderNotice } from './order-notice.js';
import { SaveViewDialog } from './save-view-dialog.js';
import { ScopeChip } from './scope-chip.js';
import { useList } from './use-list.js';

export function ListScreen(): ReactNode {
  const [workspace, model] = [useWorkspace(), useModel()];
  const [{ label }, to] = [useListLink(model), addressOf.records(model.name)];
  const { search } = useLocation();
  useEffect(() => rememberList(model.name, search), [model.name, search]);
  const { views, view, scope, criteria, asked, isAdjusted, sortBy } = useList();
  const [sorted] = criteria.orderBy;
  const offers = useOffers(model);
  const mayCreate = workspace.may('allowCreate', model.name);
  return (
    <Page
      title={label}
      actions={
        <>
          <ActionButtons offers={forNoRecord(offers)} />
          {workspace.may('allowDelete', model.name) && (
            <LinkButton variant="quiet" icon={Trash2} to={addressOf.trash(model.name)}>
              {t('Trash')}
            </LinkButton>
          )}
          {workspace.may('allowExport', model.name) && <ExportMenu />}
          {mayCreate && (
            <>
              <LinkButton icon={Upload} to={`${to}/import`}>
                {t('Import')}
              </LinkButton>
              <LinkButton variant="primary" icon={Plus} to={`${to}/new`}>
                {t('New record')}
              </LinkButton>
            </>
          )}
        </>
      }
    >
      {views.length > 1 && (
        <Tabs
          label={t('Views')}
          tabs={views.map((each) => ({
            label: each.label,
            to: `?view=${each.key}`,
            isCurrent: !scope && each.key === view.key,
          }))}
        />
      )}
      <div className="toolbar">
        <SearchBox label={t('Search')} />
        <DialogButton icon={ListFilter} dialog={(close) => <FilterDialog onClose={close} />}>
          {t('Filter')}
        </DialogButton>
        {view.laneField && (
          <Menu
            label={t('Sort')}
            entries={view.columns.filter(isComparable).map(({ name, label: text }) => ({
              label: text,
              icon:
                sorted?.field !== name
                  ? ArrowUpDown
                  : sorted.order === 'desc'
                    ? ArrowDown
                    : ArrowUp,
              onAction: () => sortBy(name),
            }))}
          >
            <ArrowUpDown /> {t('Sort')}
          </Menu>
        )}
        {scope && <ScopeChip scope={scope} />}
        <FilterChips />
        {isAdjusted && !scope && workspace.holds('manage_metadata') && (
          <DialogButton
            variant="quiet"
            icon={BookmarkPlus}
            dialog={(close) => <SaveViewDialog onClose={close} />}
          >
            {t('Save as view')}
          </DialogButton>
        )}
      </div>
      <OrderNotice model={model} order={asked} />
      {view.laneField ? (
        <Board key={view.key} laneField={view.laneField} />
      ) : (
        <Grid key={view.key} />
      )}
    </Page>
  );
}
