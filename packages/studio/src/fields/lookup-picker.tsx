import { ChevronDown, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button as AriaButton, Dialog, DialogTrigger, Popover } from 'react-aria-components';
import { useWorkspace } from '../session/workspace.js';
import { isObject } from '../text/json.js';
import { Button } from '../ui/button.js';
import { Chip } from '../ui/chip.js';
import { toggled } from '../ui/toggled.js';
import { t } from '../words/t.js';
import type { ValueProps } from './kinds/kind-view.js';
import { idOf, titleOf } from './model.js';
import { RecordSearch } from './record-search.js';
import { RecordTitle } from './record-title.js';

interface Props extends ValueProps {
  /** Shown while no record is chosen. */
  none?: string;
}

/** Chooses the record of a lookup, or the records of one that holds a list. */
export function LookupPicker({ field, value, onChange, none, ...control }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { reference: object = '', isList, label } = field;
  const target = useWorkspace().model(object);
  const ids = [value ?? []].flat().map(idOf);
  const [single] = isList ? [] : ids;
  function title(id: string): ReactNode {
    const known = [value].flat().find((member) => isObject(member) && member.id === id);
    return target && isObject(known) ? (
      titleOf(target, known)
    ) : (
      <RecordTitle object={object} id={id} />
    );
  }
  function pick(id: string): void {
    onChange(isList ? toggled(ids, id, true) : id);
    setOpen(false);
  }
  return (
    <>
      <div className="row nowrap">
        <DialogTrigger isOpen={isOpen} onOpenChange={setOpen}>
          <AriaButton
            className="picker"
            {...control}
            aria-labelledby={`${control['aria-labelledby']} ${control.id}-value`}
            data-invalid={control['aria-invalid']}
          >
            <span id={`${control.id}-value`} className={single ? 'clip' : 'muted'}>
              {single ? title(single) : (none ?? (isList ? t('Add…') : t('Choose…')))}
            </span>
            <ChevronDown />
          </AriaButton>
          <Popover className="popover picker-list" placement="bottom start" offset={4}>
            <Dialog aria-label={t('Choose {label}', { label })}>
              {target ? (
                <RecordSearch model={target} isParent={field.isParent} onPick={pick} />
              ) : (
                <p className="muted">{t('You cannot read these records.')}</p>
              )}
            </Dialog>
          </Popover>
        </DialogTrigger>
        {single && !field.required && (
          <Button
            icon={X}
            variant="quiet"
            aria-label={t('Clear {label}', { label })}
            onClick={() => onChange(null)}
          />
        )}
      </div>
      {isList && ids.length > 0 && (
        <div className="row">
          {ids.map((id, at) => (
            <Chip
              key={id}
              removeLabel={t('Remove {label} {number}', { label, number: at + 1 })}
              onRemove={() => onChange(toggled(ids, id, false))}
            >
              {title(id)}
            </Chip>
          ))}
        </div>
      )}
    </>
  );
}
