import { Fragment, useState, type ReactNode } from 'react';
import { AddSelect } from '../ui/add-select.js';
import { OrderedList } from '../ui/ordered-list.js';
import { Section } from '../ui/section.js';
import type { Choice } from '../ui/select.js';

interface Props<Member> {
  title: string;
  description?: string;
  members: readonly Member[];
  keyOf: (member: Member, at: number) => string;
  nameOf: (member: Member, at: number) => string;
  /** What can be added, and the member that a choice makes. */
  adding: { label: string; choices: readonly Choice[]; make: (choice: string) => Member };
  onChange: (members: Member[]) => void;
  children: (member: Member, change: (next: Member) => void) => ReactNode;
}

/** A list whose members have many settings, so that one is open at a time. A new one opens. */
export function FoldingList<Member>(props: Props<Member>): ReactNode {
  const { title, description, members, keyOf, nameOf, adding, onChange, children } = props;
  const [open, setOpen] = useState<string>();
  function add(choice: string): void {
    const member = adding.make(choice);
    setOpen(keyOf(member, members.length));
    onChange([...members, member]);
  }
  return (
    <Section title={title} description={description}>
      <OrderedList label={title} {...{ members, nameOf, onChange }}>
        {(member, change, at) => {
          const key = keyOf(member, at);
          return (
            <div className="folding stack">
              <button
                type="button"
                className="link"
                aria-expanded={key === open}
                onClick={() => setOpen(key === open ? undefined : key)}
              >
                {nameOf(member, at)}
              </button>
              {key === open && <Fragment key={key}>{children(member, change)}</Fragment>}
            </div>
          );
        }}
      </OrderedList>
      <AddSelect label={adding.label} choices={adding.choices} onAdd={add} />
    </Section>
  );
}
