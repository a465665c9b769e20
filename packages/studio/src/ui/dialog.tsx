import { useEffect, useState, type ReactNode } from 'react';
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { t } from '../words/t.js';
import { Button } from './button.js';
import { Form } from './form.js';
import { rescueFocus } from './rescue-focus.js';
import { useStillness } from './stillness.js';

export interface DialogProps {
  title: string;
  description?: ReactNode;
  wide?: boolean;
  onClose: () => void;
  closeLabel?: string;
  /** It cannot be closed just now. */
  isHeld?: boolean;
  onSubmit?: () => void;
  /** Stays in view above the buttons while the content scrolls. */
  footer?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. It holds the focus, and Escape closes it until something is typed there. */
export function Dialog(props: DialogProps): ReactNode {
  const { title, description, wide, onClose, closeLabel = t('Cancel'), footer, children } = props;
  const [isTyped, setTyped] = useState(false);
  useStillness();
  // The focus returns to the button that opened it in the next frame, unless that has gone with its record.
  useEffect(() => () => void requestAnimationFrame(rescueFocus), []);
  return (
    <ModalOverlay
      className="backdrop"
      isKeyboardDismissDisabled={isTyped && props.onSubmit !== undefined}
      isOpen
      onOpenChange={onClose}
    >
      <Modal className={wide ? 'modal wide' : 'modal'}>
        <AriaDialog>
          <Form
            className="dialog"
            onInput={({ nativeEvent }) => nativeEvent instanceof InputEvent && setTyped(true)}
            onSubmit={() => props.onSubmit?.()}
          >
            <header>
              <Heading slot="title">{title}</Heading>
              {description && <p className="muted">{description}</p>}
            </header>
            {children && (
              <div className="dialog-body stack" tabIndex={wide ? 0 : undefined}>
                {children}
              </div>
            )}
            <footer className="stack">
              {footer}
              <div className="row end">
                <Button onClick={onClose} disabled={props.isHeld}>
                  {closeLabel}
                </Button>
                {props.actions}
              </div>
            </footer>
          </Form>
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}
