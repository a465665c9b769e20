import { SECRET_MASK } from '@objectsmith/spec';
import { Eye, EyeOff, KeyRound, X } from 'lucide-react';
import { useState, type ChangeEvent, type ClipboardEvent, type ReactNode } from 'react';
import { asText } from '../../text/json.js';
import { Button } from '../../ui/button.js';
import { t } from '../../words/t.js';
import { BoundInput } from './inputs.js';
import type { KindView, ValueProps } from './kind-view.js';

export const SECRET: KindView = {
  group: t('Text'),
  Icon: KeyRound,
  Control,
  ListControl: Control,
  format: () => SECRET_MASK,
  Value: ({ text }) => text,
  column: 'document',
  operators: () => [],
  Settings: (props) => (
    <BoundInput {...props} name="maxLength" label={t('Most characters')} least={1} />
  ),
};

/** A stored secret never gets here. So the box starts empty, and left so, it keeps what is stored. */
function Control({ field, value, onChange, ...control }: ValueProps): ReactNode {
  const [isStored, setStored] = useState(value === SECRET_MASK);
  const [isShown, setShown] = useState(false);
  const typed = value === SECRET_MASK ? '' : asText(value);
  const [isLong, setLong] = useState(typed.includes('\n'));
  const box = {
    autoCapitalize: 'none',
    spellCheck: false,
    placeholder: isStored ? `${SECRET_MASK} ${t('Type to replace it')}` : asText(field.placeholder),
    value: typed,
    onChange: ({ target }: ChangeEvent<{ value: string }>) =>
      onChange(target.value || (isStored ? SECRET_MASK : null)),
    ...control,
  };
  // A box of one line would join the lines of a private key, and nobody could see that afterwards.
  function paste(event: ClipboardEvent<HTMLInputElement>): void {
    const text = event.clipboardData.getData('text/plain');
    if (!text.trim().includes('\n')) return;
    event.preventDefault();
    const { selectionStart, selectionEnd } = event.currentTarget;
    setLong(true);
    onChange(typed.slice(0, selectionStart ?? 0) + text + typed.slice(selectionEnd ?? 0));
  }
  return (
    <div className="row nowrap">
      {isLong ? (
        <textarea
          rows={4}
          className="secret"
          data-shown={isShown}
          autoComplete="off"
          autoFocus
          {...box}
        />
      ) : (
        <input
          type={isShown ? 'text' : 'password'}
          autoComplete="new-password"
          onPaste={paste}
          {...box}
        />
      )}
      {typed !== '' && (
        <Button
          variant="quiet"
          icon={isShown ? EyeOff : Eye}
          aria-label={
            isShown
              ? t('Hide {field}', { field: field.label })
              : t('Show {field}', { field: field.label })
          }
          onClick={() => setShown(!isShown)}
        />
      )}
      {isStored && typed === '' && !field.required && (
        <Button
          variant="quiet"
          icon={X}
          aria-label={t('Clear {field}', { field: field.label })}
          onClick={() => {
            setStored(false);
            onChange(null);
          }}
        />
      )}
    </div>
  );
}
