import { CircleCheck, LoaderCircle, X } from 'lucide-react';
import { createContext, use, useCallback, useEffect, useState, type ReactNode } from 'react';
import { t } from '../words/t.js';
import { Button } from './button.js';

const SHOWN_MS = { plain: 5000, withUndo: 30_000 };

/** Ctrl+Z means something else in these. */
const OWN_UNDO = 'form, input:not([type=checkbox]), select, textarea, [contenteditable]';

interface Toast {
  message: string;
  /** Takes back what the message tells of. */
  undo?: () => void;
  /** Takes back an undo. It has no shortcut, so that a second Ctrl+Z does not cancel the first. */
  redo?: () => void;
  /** It tells of work under way, and stays until another takes its place. */
  isPending?: boolean;
}

type Show = (message: string | undefined, more?: Omit<Toast, 'message'>) => void;

const ToastContext = createContext<Show>(() => undefined);

/** Says briefly that something worked. A failure is never a toast: it stays until it is dealt with. */
export function useToast(): Show {
  return use(ToastContext);
}

const ShortcutContext = createContext<(isOn: boolean) => void>(() => undefined);

/** Lets Ctrl+Z press a toast's "Undo". Only for a screen on which nothing is edited: elsewhere the keys are meant for the edit. */
export function useUndoShortcut(isOn = true): void {
  const setShortcut = use(ShortcutContext);
  useEffect(() => {
    setShortcut(isOn);
    return () => setShortcut(false);
  }, [setShortcut, isOn]);
}

export function Toasts({ children }: { children: ReactNode }): ReactNode {
  const [toast, setToast] = useState<Toast>();
  const [hasShortcut, setShortcut] = useState(false);
  const show = useCallback<Show>(
    (message, more) => setToast(message === undefined ? undefined : { message, ...more }),
    [],
  );
  return (
    <ToastContext value={show}>
      <ShortcutContext value={setShortcut}>{children}</ShortcutContext>
      <div className="toasts" aria-live="polite" data-live-announcer="true">
        {toast && <Shown key={toast.message} toast={toast} hasShortcut={hasShortcut} />}
      </div>
    </ToastContext>
  );
}

/** Its time does not run while the pointer or the focus is on it. */
function Shown({ toast, hasShortcut }: { toast: Toast; hasShortcut: boolean }): ReactNode {
  const { message, undo, redo, isPending } = toast;
  const shortcut = hasShortcut ? undo : undefined;
  const show = useToast();
  const [isPointedAt, setPointedAt] = useState(false);
  const [hasFocus, setFocus] = useState(false);
  useEffect(() => {
    if (toast.isPending || isPointedAt || hasFocus) return;
    const shown = SHOWN_MS[(toast.undo ?? toast.redo) ? 'withUndo' : 'plain'];
    const timer = setTimeout(() => show(undefined), shown);
    return () => clearTimeout(timer);
  }, [toast, show, isPointedAt, hasFocus]);
  useEffect(() => {
    if (!shortcut) return;
    const listener = (event: KeyboardEvent): void => {
      const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key === 'z';
      if (!isUndo || document.activeElement?.closest(OWN_UNDO)) return;
      if (document.querySelector('[role=dialog]')) return;
      event.preventDefault();
      shortcut();
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [shortcut]);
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
      {(undo ?? redo) && (
        <>
          <Button aria-keyshortcuts={shortcut && 'Control+Z Meta+Z'} onClick={undo ?? redo}>
            {undo ? t('Undo') : t('Redo')} {shortcut && <kbd aria-hidden>{t('Ctrl+Z')}</kbd>}
          </Button>
          <Button icon={X} aria-label={t('Dismiss')} onClick={() => show(undefined)} />
        </>
      )}
    </div>
  );
}
