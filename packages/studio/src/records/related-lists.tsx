import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { idOf, type Field, type Model } from '../fields/model.js';
import { useWorkspace } from '../session/workspace.js';
import { LinkButton } from '../ui/link-button.js';
import { Loaded } from '../ui/loaded.js';
import { Section } from '../ui/section.js';
import { Table } from '../ui/table.js';
import { useModel } from './object-layout.js';
import { readRecords } from './read-records.js';
import { recordColumns } from './record-columns.js';
import { useListLink } from './use-list-link.js';
import { listViewsOf } from './views.js';

const SHOWN = { rows: 5, columns: 4 };

/** The records of each object that point to one record. */
export function RelatedLists({ id }: { id: string }): ReactNode {
  const [workspace, { name }] = [useWorkspace(), useModel()];
  return workspace.models
    .filter((child) => workspace.may('allowRead', child.name))
    .flatMap((child) => {
      const links = child.fields.filter(({ reference }) => reference === name);
      return links.map((link) => (
        <RelatedList
          key={`${child.name}.${link.name}`}
          {...{ child, link, id }}
          isOnly={links.length === 1}
        />
      ));
    });
}

function RelatedList({
  child,
  link,
  id,
  isOnly,
}: {
  child: Model;
  link: Field;
  id: string;
  isOnly: boolean;
}): ReactNode {
  const workspace = useWorkspace();
  const { label, to } = useListLink(child);
  const [view] = listViewsOf(workspace, child);
  const fields = view.columns.filter(({ name }) => name !== link.name).slice(0, SHOWN.columns);
  const query = useQuery({
    queryKey: ['related', child.name, link.name, id, fields],
    queryFn: () =>
      readRecords(workspace, child, fields, {
        where: { [link.name]: id },
        orderBy: view.order,
        limit: SHOWN.rows,
      }),
  });
  const filter = JSON.stringify([{ field: link.name, operator: 'equals', value: id }]);
  const title = isOnly ? label : `${label}, by ${link.label}`;
  return (
    <Section
      title={title}
      actions={
        <>
          {query.data?.hasMore && (
            <LinkButton variant="quiet" to={`${to}?filter=${encodeURIComponent(filter)}`}>
              Show all {query.data.total?.toLocaleString()}
            </LinkButton>
          )}
          {workspace.may('allowCreate', child.name) && link.isEditable && (
            <LinkButton
              variant="quiet"
              icon={Plus}
              aria-label={`Add to ${title}`}
              to={`${to}/new?${link.name}=${encodeURIComponent(id)}`}
            >
              Add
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
              columns={recordColumns(child, fields)}
              empty={<p className="card line muted">None yet.</p>}
            />
          </div>
        )}
      </Loaded>
    </Section>
  );
}
