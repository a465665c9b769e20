import { Ellipsis, type LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Menu as AriaMenu, Button, MenuItem, MenuTrigger, Popover } from 'react-aria-components';
import { useStillness } from './stillness.js';

export interface MenuEntry {
  label: string;
  icon?: LucideIcon;
  danger?: boolean;
  isDisabled?: boolean;
  onAction: () => void;
}

interface Props {
  label: string;
  /** An entry that is `false` does not apply, and is left out. */
  entries: readonly (MenuEntry | false)[];
  className?: string;
  /** What the button shows. By default, three dots. */
  children?: ReactNode;
}

/** A button with a menu of actions. */
export function Menu({ label, entries, className = 'button', children }: Props): ReactNode {
  const shown = entries.filter((entry) => entry !== false);
  const [isOpen, setOpen] = useState(false);
  useStillness(isOpen && shown.length > 0);
  if (shown.length === 0) return null;
  return (
    <MenuTrigger isOpen={isOpen} onOpenChange={setOpen}>
      <Button className={className} aria-label={label} data-icon-only={children ? undefined : true}>
        {children ?? <Ellipsis />}
      </Button>
      <Popover className="popover" placement="bottom end" offset={4}>
        <AriaMenu className="choices">
          {shown.map(({ label: text, icon: Icon, danger, isDisabled, onAction }, at) => (
            <MenuItem
              key={at}
              className={danger ? 'choice danger' : 'choice'}
              textValue={text}
              isDisabled={isDisabled}
              onAction={onAction}
            >
              {Icon && <Icon />}
              {text}
            </MenuItem>
          ))}
        </AriaMenu>
      </Popover>
    </MenuTrigger>
  );
}
