import type { ItemKey, JsonObject } from '@objectsmith/spec';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { api } from '../server/client.js';
import { hasCode } from '../server/refusals.js';
import { useAction, type ActionState } from '../server/use-action.js';
import { useLastWrite } from '../server/use-last-write.js';
import { parseObject, pretty } from '../text/json.js';
import { useToast } from '../ui/toasts.js';
import { t } from '../words/t.js';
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
  /** Counts the times that the text changed under the designer, which then starts afresh. */
  round: number;
  change: (text: string, isTyped: boolean) => void;
  /** Goes on with a text as an edit of the version that is stored now. */
  rebase: (text: string) => void;
  drop: () => void;
  save: ActionState & { mutate: () => void };
}

/** Unsaved edits to an item. They are saved as its draft, and only over the version that they began from. */
export function useDraft(
  packageId: string,
  { type, name }: ItemKey,
  stored: StoredItem,
  isGone: boolean,
): Draft {
  const [queries, toast] = [useQueryClient(), useToast()];
  const [edit, setEdit] = useState<Edit>();
  const [round, setRound] = useState(0);
  const current = { text: pretty(stored.body), version: stored.version };
  const last = useLastWrite<Edit['base']>();
  async function write(text: string, body: JsonObject, over?: string): Promise<Edit['base']> {
    const { version } = await api.saveMetaItem({
      type,
      name,
      query: { package: packageId, mode: 'draft', ifAbsent: over === undefined },
      ifMatch: over,
      body,
    });
    return { text, version };
  }
  const save = useAction(
    async ({ text, base }: Edit) => {
      const body = parseObject(text, t('The item'), 'metadata');
      try {
        const earlier = await last.repeat();
        if (earlier?.text === text) return earlier;
        const over = earlier?.version ?? (isGone ? undefined : base.version);
        return await last.send(() => write(text, body, over));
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
      toast(t('Draft saved'));
    },
  );
  const isInConflict =
    edit !== undefined &&
    edit.base.version !== current.version &&
    !save.isPending &&
    !last.isOpen();
  function restart(next: Edit | undefined): void {
    setEdit(next);
    setRound(round + 1);
    save.reset();
  }
  return {
    round,
    text: edit?.text ?? current.text,
    edit,
    isInConflict,
    change: (text, isTyped) =>
      setEdit((before) => {
        const base = before?.base ?? current;
        // During a save, the text that it began from is an edit too.
        return text === base.text && !save.isPending ? undefined : { text, base, isTyped };
      }),
    rebase: (text) =>
      restart({ text, base: current, isTyped: edit?.isTyped === true || !isJson(text) }),
    drop: () => restart(undefined),
    save: {
      isPending: save.isPending,
      error:
        isInConflict || (isGone && hasCode(save.error, 'METADATA_CONFLICT')) ? null : save.error,
      mutate: () => edit && !save.isPending && save.mutate(edit),
    },
  };
}

function isJson(text: string): boolean {
  try {
    return Boolean(parseObject(text, t('The item'), 'metadata'));
  } catch {
    return false;
  }
}
