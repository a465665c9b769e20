import type { JsonObject } from '@objectsmith/spec';
import { Zap } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ActionMenu } from '../../actions/action-buttons.js';
import type { Placed } from '../../actions/use-offers.js';
import { FieldValue } from '../../fields/field-value.js';
import { titleOf, valueOf } from '../../fields/model.js';
import { Menu, type MenuEntry } from '../../ui/menu.js';
import { useStillness } from '../../ui/stillness.js';
import { t } from '../../words/t.js';
import { useModel } from '../object-layout.js';
import { RecordLink } from '../record-columns.js';
import { useList } from './use-list.js';

interface Props {
  record: JsonObject;
  offers: Placed[];
  moves: (MenuEntry | false)[];
  onDrag: ((isHeld: boolean) => void) | undefined;
}

export function BoardCard({ record, offers, moves, onDrag }: Props): ReactNode {
  const model = useModel();
  const { columns, laneField } = useList().view;
  const [isHeld, setHeld] = useState(false);
  useStillness(isHeld);
  function hold(isNowHeld: boolean): void {
    setHeld(isNowHeld);
    onDrag?.(isNowHeld);
  }
  const fields = columns.filter(
    (field) =>
      ![model.titleField?.name, laneField?.name].includes(field.name) &&
      valueOf(record, field) !== null,
  );
  return (
    <article
      className="card board-card"
      draggable={onDrag !== undefined}
      onDragStart={({ dataTransfer }) => {
        dataTransfer.setData('text/plain', titleOf(model, record));
        hold(true);
      }}
      onDragEnd={() => hold(false)}
    >
      <header>
        <RecordLink model={model} record={record} />
        <ActionMenu title={titleOf(model, record)} className="button quiet" offers={offers}>
          <Zap />
        </ActionMenu>
        <Menu
          label={t('Move {title}', { title: titleOf(model, record) })}
          className="button quiet"
          entries={moves}
        />
      </header>
      <dl>
        {fields.map((field) => (
          <div key={field.name}>
            <dt className="clip">{field.label}</dt>
            <dd className="clip">
              <FieldValue brief field={field} value={valueOf(record, field)} />
            </dd>
          </div>
        ))}
      </dl>
    </article>
  );
}
