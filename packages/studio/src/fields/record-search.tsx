import type { Query } from '@objectsmith/spec';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { use, useState, type ReactNode } from 'react';
import { Autocomplete, Input, ListBox, ListBoxItem, SearchField } from 'react-aria-components';
import { api } from '../server/client.js';
import { inNaturalOrder } from '../server/natural-order.js';
import { useWorkspace } from '../session/workspace.js';
import { asText } from '../text/json.js';
import { Failure } from '../ui/failure.js';
import { useDebounced } from '../ui/use-debounced.js';
import { t } from '../words/t.js';
import { HomeContext } from './home.js';
import { idOf, titleOf, USERS, type Model } from './model.js';

const SHOWN = 20;

/** A search box over the records that match it. The server searches, so there may be any number. */
export function RecordSearch({
  model,
  isParent,
  onPick,
}: {
  model: Model;
  /** A child takes a parent that the user may edit. */
  isParent: boolean | undefined;
  onPick: (id: string) => void;
}): ReactNode {
  const [text, setText] = useState('');
  const search = useDebounced(text.trim());
  const [workspace, home] = [useWorkspace(), use(HomeContext)];
  const byTitle = model.titleField && [{ field: model.titleField.name }];
  const body: Query = {
    search: search || undefined,
    limit: SHOWN,
    count: false,
    may: isParent && workspace.may('allowEdit', model.name) ? 'edit' : undefined,
    memberOf: model === USERS ? home : undefined,
    where: home && model.byName.has('organization_id') ? { organization_id: home } : undefined,
  };
  const { data, error, isPending, isPlaceholderData } = useQuery({
    queryKey: ['search', model.name, body],
    queryFn: () =>
      inNaturalOrder((collation) =>
        api.queryRecords({
          object: model.name,
          body: { ...body, collation, orderBy: collation && byTitle },
        }),
      ),
    placeholderData: keepPreviousData,
  });
  // Enter picks the first match, so the matches of an earlier text must not be on offer.
  const isBehind = isPending || isPlaceholderData || search !== text.trim();
  return (
    <Autocomplete inputValue={text} onInputChange={setText}>
      <SearchField className="picker-search" aria-label={t('Search')} autoFocus>
        <Input placeholder={t('Search')} />
      </SearchField>
      <Failure error={error} />
      <ListBox
        className="choices"
        aria-label={model.pluralLabel}
        items={isBehind ? [] : data?.records}
        onAction={(id) => onPick(String(id))}
        renderEmptyState={() =>
          !error && <p className="muted">{isBehind ? t('Searching…') : t('Nothing matches.')}</p>
        }
      >
        {(record) => (
          <ListBoxItem id={idOf(record)} className="choice clip" textValue={titleOf(model, record)}>
            {titleOf(model, record)}
            {model === USERS && <small>{asText(record.email)}</small>}
          </ListBoxItem>
        )}
      </ListBox>
      {data?.hasMore && !isBehind && (
        <p className="hint">{t('There are more. Type to narrow them down.')}</p>
      )}
    </Autocomplete>
  );
}
