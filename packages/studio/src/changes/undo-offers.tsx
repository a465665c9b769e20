import { useState, type ReactNode } from 'react';
import { api } from '../server/client.js';
import { useAction } from '../server/use-action.js';
import { useToast } from '../ui/toasts.js';
import { t } from '../words/t.js';
import { AnnounceContext, type Announce } from './use-undo-toast.js';
import { WayBackDialog } from './way-back-dialog.js';
import { undo, type Taken, type WayBack } from './ways-back.js';

/** Takes up the "Undo" or "Redo" of a toast, which outlives the screen that showed it. */
export function UndoOffers({ children }: { children: ReactNode }): ReactNode {
  const toast = useToast();
  const [troubled, setTroubled] = useState<WayBack>();
  const action = useAction(
    async (way: WayBack): Promise<Taken | undefined> => {
      toast(way.outcome.isUndone ? t('Undoing…') : t('Redoing…'), { isPending: true });
      try {
        return await way.write<Taken>(api, {});
      } catch {
        // The plan shows what is in the way or, after a lost answer, whether anything is left to undo.
        toast(undefined);
        setTroubled(way);
        return undefined;
      }
    },
    (taken, { outcome }) => {
      if (!taken) return;
      const note = t(
        'Not all is as it was: a lookup came back empty, or a record that a hook added stays.',
      );
      announce(outcome, taken.changeId, taken.plan.warnings.length > 0 ? note : undefined);
    },
  );
  const announce: Announce = (outcome, changeId, note) => {
    const { what, isUndone = false, onTurn } = outcome;
    const message = [isUndone ? t('Undone: {what}', { what }) : what, note]
      .filter(Boolean)
      .join('. ');
    const run = changeId ? (): void => action.mutate(undo(changeId, outcome)) : undefined;
    toast(message, isUndone ? { redo: run } : { undo: run });
    onTurn?.(isUndone);
  };
  return (
    <AnnounceContext value={announce}>
      {children}
      {troubled && <WayBackDialog way={troubled} onClose={() => setTroubled(undefined)} />}
    </AnnounceContext>
  );
}
