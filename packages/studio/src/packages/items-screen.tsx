import { useQuery } from '@tanstack/react-query';
import { Boxes, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { addressOf } from '../addresses.js';
import { TYPES_QUERY } from '../server/metadata-queries.js';
import { useWorkspace } from '../session/workspace.js';
import { inSentence } from '../text/words.js';
import { DialogButton } from '../ui/dialog-button.js';
import { Empty } from '../ui/empty.js';
import { Loaded } from '../ui/loaded.js';
import { Notice } from '../ui/notice.js';
import { SearchBox } from '../ui/search-box.js';
import { Table } from '../ui/table.js';
import { useSearchValues } from '../ui/use-search-values.js';
import { t } from '../words/t.js';
import { EntryStatus } from './entry-status.js';
import { iconOf } from './item-icons.js';
import { NewItemDialog } from './new-item-dialog.js';
import { keyOf, useContents } from './package-contents.js';
import { PackagePage } from './package-page.js';
import { typeLabel } from './type-label.js';

const NEW_ITEMS = {
  object: t('Object'),
  view: t('View'),
  app: t('App'),
  flow: t('Flow'),
  dataset: t('Dataset'),
  report: t('Report'),
  dashboard: t('Dashboard'),
  permission: t('Permission set'),
  sharing_rule: t('Sharing rule'),
  position: t('Other item'),
};

const READ_ONLY = {
  code: t('This package comes from code, and is changed there.'),
  installed: t('This package is installed, and is changed by upgrading it.'),
};

export function ItemsScreen(): ReactNode {
  const { id, target, entries } = useContents();
  const isEditable = useWorkspace().holds('manage_metadata') && target.writable;
  const types = useQuery(TYPES_QUERY);
  const text = useSearchValues()[0].get('q')?.toLowerCase() ?? '';
  const matches = entries.filter(({ type, name, label = '' }) =>
    `${type} ${name} ${label}`.toLowerCase().includes(text),
  );
  return (
    <PackagePage>
      {target.source !== 'authored' && (
        <Notice>
          {READ_ONLY[target.source]}{' '}
          {t('You can adjust its views here, or duplicate it for a copy that is all yours.')}
        </Notice>
      )}
      <div className="toolbar">
        <SearchBox label={t('Find an item')} />
        {isEditable && (
          <div className="row">
            {Object.entries(NEW_ITEMS).map(([type, label]) => (
              <DialogButton
                key={type}
                icon={Plus}
                aria-label={t('New {thing}', { thing: inSentence(label) })}
                dialog={(close) => <NewItemDialog type={type} onClose={close} />}
              >
                {label}
              </DialogButton>
            ))}
          </div>
        )}
      </div>
      <Loaded query={types}>
        {(known) => {
          const rank = (type: string): number => known.findIndex((entry) => entry.type === type);
          return (
            <Table
              label={t('Items')}
              rows={matches.toSorted((a, b) => rank(a.type) - rank(b.type))}
              keyOf={keyOf}
              empty={
                entries.length > 0 ? (
                  <Empty icon={Boxes} title={t('No item matches')} />
                ) : (
                  <Empty icon={Boxes} title={t('This package is empty')}>
                    {isEditable &&
                      t(
                        'Start with an object. It becomes a table, an API and screens when you publish.',
                      )}
                  </Empty>
                )
              }
              columns={[
                {
                  title: t('Item'),
                  cell: (entry) => {
                    const Icon = iconOf(entry.type);
                    return (
                      <Link className="with-icon" to={addressOf.item(id, entry)}>
                        <Icon />
                        {entry.label ?? entry.name}
                      </Link>
                    );
                  },
                },
                { title: t('Name'), cell: ({ name }) => <code>{name}</code> },
                { title: t('Type'), cell: ({ type }) => typeLabel(type) },
                { title: t('Status'), cell: (entry) => <EntryStatus entry={entry} /> },
              ]}
            />
          );
        }}
      </Loaded>
    </PackagePage>
  );
}
