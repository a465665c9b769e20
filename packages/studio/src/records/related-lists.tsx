import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { actionColumn } from '../actions/action-buttons.js';
import { useOffers } from '../actions/use-offers.js';
import { addressOf } from '../addresses.js';
import { idOf, type Field, type Model } from '../fields/model.js';
import { useWorkspace } from '../session/workspace.js';
import { LinkButton } from '../ui/link-button.js';
import { Loaded } from '../ui/loaded.js';
import { Section } from '../ui/section.js';
import { Table } from '../ui/table.js';
import { t } from '../words/t.js';
import { useModel } from './object-layout.js';
import { readRecords } from './read-records.js';
import { recordColumns } from './record-columns.js';
import { useListLink } from './use-list-link.js';
import { listViewsOf, usableOrder } from './views.js';

const SHOWN = { rows: 5, columns: 4 };

interface Parent {
  id: string;
  /** Its organization, where lists hold several. */
  home: string;
  mayEdit: boolean;
}

/** The records of each object that point to one record. */
export function RelatedLists(parent: Parent): ReactNode {
  const [workspace, { name }] = [useWorkspace(), useModel()];
  return workspace.models
    .filter((child) => workspace.may('allowRead', child.name))
    .flatMap((child) => {
      const links = child.fields.filter(({ reference }) => reference === name);
      return links.map((link) => (
        <RelatedList
          key={`${child.name}.${link.name}`}
          {...{ child, link, ...parent }}
          isOnly={links.length === 1}
        />
      ));
    });
}

function RelatedList({
  child,
  link,
  id,
  home,
  mayEdit,
  isOnly,
}: Parent & {
  child: Model;
  link: Field;
  isOnly: boolean;
}): ReactNode {
  const workspace = useWorkspace();
  const [{ label }, to] = [useListLink(child), addressOf.records(child.name)];
  const views = listViewsOf(workspace, child);
  const view = views.find(({ conditions }) => conditions.length === 0) ?? views[0];
  const mayAdd =
    workspace.may('allowCreate', child.name) &&
    link.isEditable &&
    (!link.isParent || mayEdit || workspace.may('modifyAllRecords', child.name));
  const prefilled = new URLSearchParams({
    [link.name]: id,
    ...(home && { organization_id: home }),
  });
  const fields = view.columns.filter(({ name }) => name !== link.name).slice(0, SHOWN.columns);
  const query = useQuery({
    queryKey: ['related', child.name, link.name, id, fields],
    queryFn: () =>
      readRecords(child, fields, {
        where: { [link.name]: id },
        orderBy: usableOrder(child, view.order),
        limit: SHOWN.rows,
      }),
    meta: { live: true },
  });
  const offers = useOffers(child, query.data?.records);
  const filter = JSON.stringify([{ field: link.name, operator: 'equals', value: id }]);
  const title = isOnly ? label : t('{label}, by {field}', { label, field: link.label });
  return (
    <Section
      title={title}
      actions={
        <>
          {query.data?.hasMore && (
            <LinkButton
              variant="quiet"
              to={`${to}?view=${view.key}&filter=${encodeURIComponent(filter)}`}
            >
              {t('Show all {count}', { count: query.data.total ?? 0 })}
            </LinkButton>
          )}
          {mayAdd && (
            <LinkButton
              variant="quiet"
              icon={Plus}
              aria-label={t('Add to {title}', { title })}
              to={`${to}/new?${prefilled.toString()}`}
            >
              {t('Add')}
            </LinkButton>
          )}
        </>
      }
    >
      <Loaded query={query}>
        {({ records }) => (
          <div className="records">
            <Table
              label={title}
              rows={records}
              keyOf={idOf}
              columns={[
                ...recordColumns(child, fields),
                actionColumn(child, offers, 'record_related'),
              ]}
              empty={<p className="card line muted">{t('None yet.')}</p>}
            />
          </div>
        )}
      </Loaded>
    </Section>
  );
}
