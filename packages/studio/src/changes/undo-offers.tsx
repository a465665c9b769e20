import { createContext, use, useState, type ReactNode } from 'react';
import { api } from '../server/client.js';
import { useAction } from '../server/use-action.js';
import { useToast } from '../ui/toasts.js';
import { WayBackDialog } from './way-back-dialog.js';
import { undo } from './ways-back.js';

interface Offer {
  changeId: string;
  onUndone: (() => void) | undefined;
}

type Announce = (message: string, changeId: string | undefined, onUndone?: () => void) => void;

const OfferContext = createContext<Announce>(() => undefined);

/** Says that a write worked, and offers to undo it. A server that keeps no history gives no change id, and then there is no offer. */
export function useUndoToast(): Announce {
  return use(OfferContext);
}

/** Takes up the "Undo" of a toast, which outlives the screen that showed it. */
export function UndoOffers({ children }: { children: ReactNode }): ReactNode {
  const toast = useToast();
  const [troubled, setTroubled] = useState<Offer>();
  const action = useAction(
    async (offer: Offer) => {
      toast('Undoing…', { isPending: true });
      try {
        return (await api.undoChange({ id: offer.changeId })).plan;
      } catch {
        // The plan shows what is in the way or, after a lost answer, whether anything is left to undo.
        toast(undefined);
        setTroubled(offer);
        return undefined;
      }
    },
    (plan, { onUndone }) => {
      if (!plan) return;
      toast(
        plan.warnings.length > 0
          ? 'Undone. Lookups to records that are gone came back empty.'
          : 'Undone',
      );
      onUndone?.();
    },
  );
  const announce: Announce = (message, changeId, onUndone) =>
    toast(
      message,
      changeId === undefined ? {} : { undo: () => action.mutate({ changeId, onUndone }) },
    );
  return (
    <OfferContext value={announce}>
      {children}
      {troubled && (
        <WayBackDialog
          way={undo(troubled.changeId)}
          onApplied={troubled.onUndone}
          onClose={() => setTroubled(undefined)}
        />
      )}
    </OfferContext>
  );
}
