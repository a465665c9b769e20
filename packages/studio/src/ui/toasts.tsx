import { CircleCheck } from 'lucide-react';
import { createContext, use, useEffect, useState, type ReactNode } from 'react';

const SHOWN_MS = 5000;

const ToastContext = createContext<(message: string | undefined) => void>(() => undefined);

/** Says briefly that something worked. A failure is never a toast: it stays until it is dealt with. */
export function useToast(): (message: string | undefined) => void {
  return use(ToastContext);
}

export function Toasts({ children }: { children: ReactNode }): ReactNode {
  const [message, setMessage] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setMessage(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [message]);
  return (
    <ToastContext value={setMessage}>
      {children}
      <div className="toasts" aria-live="polite" data-live-announcer="true">
        {message && (
          <p key={message} className="toast">
            <CircleCheck />
            {message}
          </p>
        )}
      </div>
    </ToastContext>
  );
}
