import { CircleCheck, LoaderCircle, X } from 'lucide-react';
import { createContext, use, useCallback, useEffect, useState, type ReactNode } from 'react';
import { Button } from './button.js';

const SHOWN_MS = { plain: 5000, withUndo: 30_000 };

/** Ctrl+Z means something else in these. */
const OWN_UNDO = 'input:not([type=checkbox]), textarea, [contenteditable], [role=dialog]';

interface Toast {
  message: string;
  /** Takes back what the message tells of. */
  undo?: () => void;
  /** It tells of work under way, and stays until another takes its place. */
  isPending?: boolean;
}

type Show = (message: string | undefined, more?: Omit<Toast, 'message'>) => void;

const ToastContext = createContext<Show>(() => undefined);

/** Says briefly that something worked. A failure is never a toast: it stays until it is dealt with. */
export function useToast(): Show {
  return use(ToastContext);
}

export function Toasts({ children }: { children: ReactNode }): ReactNode {
  const [toast, setToast] = useState<Toast>();
  const show = useCallback<Show>(
    (message, more) => setToast(message === undefined ? undefined : { message, ...more }),
    [],
  );
  return (
    <ToastContext value={show}>
      {children}
      <div className="toasts" aria-live="polite" data-live-announcer="true">
        {toast && <Shown key={toast.message} toast={toast} />}
      </div>
    </ToastContext>
  );
}

/** Its time does not run while the pointer or the focus is on it. */
function Shown({ toast }: { toast: Toast }): ReactNode {
  const { message, undo, isPending } = toast;
  const show = useToast();
  const [isPointedAt, setPointedAt] = useState(false);
  const [hasFocus, setFocus] = useState(false);
  useEffect(() => {
    if (toast.isPending || isPointedAt || hasFocus) return;
    const timer = setTimeout(() => show(undefined), SHOWN_MS[toast.undo ? 'withUndo' : 'plain']);
    return () => clearTimeout(timer);
  }, [toast, show, isPointedAt, hasFocus]);
  useEffect(() => {
    if (!undo) return;
    const listener = (event: KeyboardEvent): void => {
      const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key === 'z';
      if (!isUndo || document.activeElement?.closest(OWN_UNDO)) return;
      event.preventDefault();
      undo();
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [undo]);
  return (
    <div
      className="toast"
      onPointerEnter={() => setPointedAt(true)}
      onPointerLeave={() => setPointedAt(false)}
      onFocus={() => setFocus(true)}
      onBlur={() => setFocus(false)}
    >
      {isPending ? <LoaderCircle className="spin" /> : <CircleCheck />}
      <p>{message}</p>
      {undo && (
        <>
          <Button aria-keyshortcuts="Control+Z Meta+Z" onClick={undo}>
            Undo <kbd aria-hidden>Ctrl+Z</kbd>
          </Button>
          <Button icon={X} aria-label="Dismiss" onClick={() => show(undefined)} />
        </>
      )}
    </div>
  );
}
