import { ArrowDown, ArrowUp, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../words/t.js';
import { Button } from './button.js';

interface Props<Member> {
  label: string;
  members: readonly Member[];
  onChange: (members: Member[]) => void;
  /** What the buttons call a member. */
  nameOf: (member: Member, at: number) => string;
  /** The order means nothing, so there are no buttons for it. */
  isUnordered?: boolean;
  children: (member: Member, change: (next: Member) => void, at: number) => ReactNode;
}

/** A list whose members can be edited in place, moved and taken out. */
export function OrderedList<Member>(props: Props<Member>): ReactNode {
  const { label, members, onChange, nameOf, isUnordered, children } = props;
  const move = (member: Member, from: number, to: number): void =>
    onChange(members.toSpliced(from, 1).toSpliced(to, 0, member));
  if (members.length === 0) return null;
  return (
    <ul className="ordered" aria-label={label}>
      {members.map((member, at) => (
        <li key={at}>
          <div className="ordered-member">
            {children(member, (next) => onChange(members.with(at, next)), at)}
          </div>
          {!isUnordered && (
            <>
              <Button
                variant="quiet"
                icon={ArrowUp}
                aria-label={t('Move {name} up', { name: nameOf(member, at) })}
                disabled={at === 0}
                onClick={() => move(member, at, at - 1)}
              />
              <Button
                variant="quiet"
                icon={ArrowDown}
                aria-label={t('Move {name} down', { name: nameOf(member, at) })}
                disabled={at === members.length - 1}
                onClick={() => move(member, at, at + 1)}
              />
            </>
          )}
          <Button
            variant="quiet"
            icon={X}
            aria-label={t('Remove {name}', { name: nameOf(member, at) })}
            onClick={() => onChange(members.toSpliced(at, 1))}
          />
        </li>
      ))}
    </ul>
  );
}
