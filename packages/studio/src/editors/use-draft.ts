import type { ItemKey } from '@objectsmith/spec';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { api } from '../server/client.js';
import { hasCode } from '../server/refusals.js';
import { useAction, type ActionState } from '../server/use-action.js';
import { parseObject, pretty } from '../text/json.js';
import { useToast } from '../ui/toasts.js';
import type { StoredItem } from './stored-item.js';

interface Edit {
  text: string;
  /** The item that the edit began from. */
  base: { text: string; version: string };
  /** It was typed as JSON, and so may be of any shape. */
  isTyped: boolean;
}

export interface Draft {
  text: string;
  edit: Edit | undefined;
  /** Someone else has saved the item since the edit began. */
  isInConflict: boolean;
  change: (text: string, isTyped: boolean) => void;
  drop: () => void;
  save: ActionState & { mutate: () => void };
}

/** Unsaved edits to an item. They are saved as its draft, and only over the version that they began from. */
export function useDraft(packageId: string, { type, name }: ItemKey, stored: StoredItem): Draft {
  const [queries, toast] = [useQueryClient(), useToast()];
  const [edit, setEdit] = useState<Edit>();
  const current = { text: pretty(stored.body), version: stored.version };
  const save = useAction(
    async ({ text, base }: Edit) => {
      try {
        const body = parseObject(text, 'The item');
        return await api.saveMetaItem({
          type,
          name,
          query: { package: packageId, mode: 'draft' },
          ifMatch: base.version,
          body,
        });
      } catch (error) {
        if (hasCode(error as Error, 'METADATA_CONFLICT')) await queries.invalidateQueries();
        throw error;
      }
    },
    ({ version }, { text }) => {
      // What was typed while the save was under way is an edit of the new version.
      setEdit((now) =>
        !now || now.text === text ? undefined : { ...now, base: { text, version } },
      );
      toast('Draft saved');
    },
  );
  const isInConflict =
    edit !== undefined && edit.base.version !== current.version && !save.isPending;
  return {
    text: edit?.text ?? current.text,
    edit,
    isInConflict,
    change: (text, isTyped) =>
      setEdit((before) => {
        const base = before?.base ?? current;
        return text === base.text ? undefined : { text, base, isTyped };
      }),
    drop() {
      setEdit(undefined);
      save.reset();
    },
    save: {
      isPending: save.isPending,
      error: isInConflict ? null : save.error,
      mutate: () => edit && !save.isPending && save.mutate(edit),
    },
  };
}
