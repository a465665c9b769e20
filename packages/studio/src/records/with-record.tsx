import type { JsonObject } from '@objectsmith/spec';
import { useQuery } from '@tanstack/react-query';
import { Fragment, type ReactNode } from 'react';
import { addressOf } from '../addresses.js';
import { NotFoundScreen } from '../shell/not-found-screen.js';
import { LinkButton } from '../ui/link-button.js';
import { Loaded } from '../ui/loaded.js';
import { useParameter } from '../ui/use-parameter.js';
import { t } from '../words/t.js';
import { useModel } from './object-layout.js';
import { readRecord } from './read-records.js';

interface Props {
  /** It is read afresh, and then never again: a form must not change, or go, under its user. */
  isPinned?: boolean;
  children: (record: JsonObject) => ReactNode;
}

/** Reads the record that the address names. */
export function WithRecord({ isPinned = false, children }: Props): ReactNode {
  const [model, id] = [useModel(), useParameter('id')];
  const query = useQuery({
    queryKey: ['record', model.name, id, isPinned || [...model.byName.keys()]],
    queryFn: () => readRecord(model, id),
    ...(isPinned ? { staleTime: 'static', gcTime: 0 } : { meta: { live: true } }),
  });
  const toTrash = (
    <LinkButton to={addressOf.trash(model.name)}>{t('Look in the trash')}</LinkButton>
  );
  return (
    <Loaded query={query}>
      {(record) =>
        record ? (
          <Fragment key={id}>{children(record)}</Fragment>
        ) : (
          <NotFoundScreen action={toTrash} />
        )
      }
    </Loaded>
  );
}
