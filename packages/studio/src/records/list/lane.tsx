import type { JsonObject } from '@objectsmith/spec';
import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { Fragment, useState, type ReactNode } from 'react';
import { forRecord, useOffers, type Placed } from '../../actions/use-offers.js';
import { idOf, type Field } from '../../fields/model.js';
import { Loaded } from '../../ui/loaded.js';
import { NextPageButton } from '../../ui/next-page-button.js';
import { LOCALE } from '../../words/language.js';
import { t } from '../../words/t.js';
import { useModel } from '../object-layout.js';
import { readRecords } from '../read-records.js';
import { useAllowed } from '../use-allowed.js';
import { toFilter } from './conditions.js';
import { useList } from './use-list.js';

const PAGE_SIZE = 25;

interface Props {
  field: Field;
  value: string | null;
  label: string;
  onDrop: () => void;
  children: (record: JsonObject, mayEdit: boolean, offers: Placed[]) => ReactNode;
}

/** The records that have one value, read a page at a time. */
export function Lane({ field, value, label, onDrop, children }: Props): ReactNode {
  const model = useModel();
  const { view, criteria } = useList();
  const { conditions, ...rest } = criteria;
  const [isOver, setOver] = useState(false);
  const query = useInfiniteQuery({
    queryKey: ['lane', model.name, field.name, value, view.columns, criteria],
    initialPageParam: 0,
    queryFn: ({ pageParam }) =>
      readRecords(model, [...view.columns, field], {
        ...rest,
        ...toFilter([...conditions, { field: field.name, operator: 'equals', value }]),
        limit: PAGE_SIZE,
        offset: pageParam,
      }),
    getNextPageParam: ({ hasMore }, pages) => (hasMore ? pages.length * PAGE_SIZE : undefined),
    placeholderData: keepPreviousData,
    meta: { live: true },
  });
  // A write between the reads of two pages can put a record on both.
  const read = query.data?.pages.flatMap((page) => page.records) ?? [];
  const records = [...new Map(read.map((record) => [idOf(record), record])).values()];
  const editable = useAllowed(model, 'edit', records.map(idOf));
  const offers = useOffers(model, records);
  return (
    <section
      className="lane"
      aria-label={label}
      data-over={isOver}
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        onDrop();
      }}
    >
      <h2>
        <span className="clip">{label}</span>
        <span className="muted">{query.data?.pages[0]?.total?.toLocaleString(LOCALE)}</span>
      </h2>
      <Loaded query={query}>
        {({ pages }) =>
          pages[0]?.total === 0 ? (
            <p className="hint">{t('No records')}</p>
          ) : (
            records.map((record) => (
              <Fragment key={idOf(record)}>
                {children(
                  record,
                  editable.includes(idOf(record)),
                  forRecord(offers, 'list_item', record),
                )}
              </Fragment>
            ))
          )
        }
      </Loaded>
      <NextPageButton query={query} variant="quiet">
        {t('Show more')}
      </NextPageButton>
    </section>
  );
}
