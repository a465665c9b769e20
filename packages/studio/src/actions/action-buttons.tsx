import type { JsonObject } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { titleOf, type Model } from '../fields/model.js';
import { Button } from '../ui/button.js';
import { isRepeat } from '../ui/is-repeat.js';
import { Menu } from '../ui/menu.js';
import type { Column } from '../ui/table.js';
import { t } from '../words/t.js';
import { forRecord, isAt, type Offer, type Placed } from './use-offers.js';
import { useStartAction } from './use-start-action.js';

export function ActionButtons({ offers }: { offers: readonly Placed[] }): ReactNode {
  const start = useStartAction();
  return offers.map((offer) => (
    <Button
      key={offer.name}
      variant={offer.variant}
      icon={offer.icon}
      disabled={offer.state === 'disabled'}
      // The action may be over before the second click of a double click.
      onClick={(event) => isRepeat(event) || start(offer)}
    >
      {offer.label}
    </Button>
  ));
}

interface MenuProps {
  offers: readonly Placed[];
  /** That of their record. */
  title: string;
  className?: string;
  children?: ReactNode;
}

export function ActionMenu({ offers, title, ...menu }: MenuProps): ReactNode {
  const start = useStartAction();
  return (
    <Menu
      label={t('Actions for {name}', { name: title })}
      entries={offers.map((offer) => ({
        label: offer.label,
        icon: offer.icon,
        danger: offer.variant === 'danger',
        isDisabled: offer.state === 'disabled',
        onAction: () => start(offer),
      }))}
      {...menu}
    />
  );
}

/** A part of a record's page for the actions that ask for one. */
export function ActionSection({ offers }: { offers: readonly Placed[] }): ReactNode {
  if (offers.length === 0) return null;
  return (
    <section className="card padded row" aria-label={t('Actions')}>
      <ActionButtons offers={offers} />
    </section>
  );
}

/** The column of a table with each row's menu, if any action belongs there. */
export function actionColumn(
  model: Model,
  offers: readonly Offer[],
  location: 'list_item' | 'record_related',
): Column<JsonObject> | false {
  return (
    offers.some((offer) => isAt(offer, location)) && {
      title: t('Actions'),
      kind: 'actions',
      cell: (record) => (
        <ActionMenu
          className="button quiet"
          title={titleOf(model, record)}
          offers={forRecord(offers, location, record)}
        />
      ),
    }
  );
}
