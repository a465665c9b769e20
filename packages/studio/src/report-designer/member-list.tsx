import type { ReactNode } from 'react';
import { AddSelect } from '../ui/add-select.js';
import { OrderedList } from '../ui/ordered-list.js';
import type { Choice } from '../ui/select.js';
import { Setting } from './setting.js';

interface Props {
  title: string;
  addLabel: string;
  choices: readonly Choice[];
  /** Not on offer, since they are in use elsewhere. */
  taken?: readonly string[];
  value: readonly string[] | undefined;
  onChange: (names: string[]) => void;
}

/** Picks some of a dataset's dimensions or measures, in an order. */
export function MemberList(props: Props): ReactNode {
  const { title, addLabel, choices, taken = [], value: names = [], onChange } = props;
  const nameOf = (name: string): string =>
    choices.find(({ value }) => value === name)?.label ?? name;
  return (
    <Setting title={title}>
      <OrderedList label={title} members={names} nameOf={nameOf} onChange={onChange}>
        {(name) => <span className="grow">{nameOf(name)}</span>}
      </OrderedList>
      <AddSelect
        label={addLabel}
        choices={choices.filter(({ value }) => !names.includes(value) && !taken.includes(value))}
        onAdd={(name) => onChange([...names, name])}
      />
    </Setting>
  );
}
