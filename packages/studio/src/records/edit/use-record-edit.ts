import { fieldTraits, type Json, type JsonObject, type RouteAnswer } from '@objectsmith/spec';
import { useRef, useState } from 'react';
import { idOf, plainValueOf, type Model } from '../../fields/model.js';
import { api } from '../../server/client.js';
import { useAction } from '../../server/use-action.js';
import { useLastWrite } from '../../server/use-last-write.js';
import { asText } from '../../text/json.js';

export interface Edit {
  /** The stored record that a save is held against or, without an id, what a new one starts with. */
  base: JsonObject;
  /** What the user has touched and not yet saved. */
  edits: JsonObject;
  /** Counts the times that values changed under the inputs, which then start afresh. */
  round: number;
}

type Saved = RouteAnswer<'createRecord'>;

interface RecordEdit extends Edit {
  change: (name: string, value: Json) => void;
  save: ReturnType<typeof useAction<Saved>>;
  /** Goes on from a newer version of the record, with the edits that still stand. */
  rebase: (current: JsonObject, edits: JsonObject) => void;
  /** Goes on with the same values as a new record. */
  detach: () => void;
}

/** The edits to a record, new or stored. `onSaved` hears whether more was typed while the save was under way. */
export function useRecordEdit(
  model: Model,
  opened: JsonObject,
  onSaved: (saved: Saved, hasMore: boolean) => void,
  firstEdits: JsonObject = {},
): RecordEdit {
  const [edit, setEdit] = useState<Edit>({ base: opened, edits: firstEdits, round: 0 });
  const latest = useRef(edit);
  const last = useLastWrite<Saved>();
  const update = (changes: Partial<Edit>): void =>
    setEdit((latest.current = { ...latest.current, ...changes }));
  const hasEdits = (): boolean => Object.keys(latest.current.edits).length > 0;

  async function write({ base, edits }: Edit): Promise<Saved> {
    const object = model.name;
    const saved = await (base.id === undefined
      ? api.createRecord({ object, body: { ...base, ...edits } })
      : api.updateRecord({
          object,
          id: idOf(base),
          body: edits,
          ifMatch: asText(base.updated_at) || undefined,
        }));
    const newer = Object.entries(latest.current.edits).filter(
      ([name, value]) => edits[name] !== value,
    );
    update({ base: saved.record, edits: Object.fromEntries(newer) });
    return saved;
  }
  const save = useAction(
    async () => {
      const earlier = await last.repeat();
      const sent = latest.current;
      return earlier && !hasEdits() ? earlier : last.send(() => write(sent));
    },
    (saved) => onSaved(saved, hasEdits()),
  );
  function restart(base: JsonObject, edits: JsonObject): void {
    update({ base, edits, round: latest.current.round + 1 });
    save.reset();
  }
  return {
    ...edit,
    save,
    change: (name, value) => update({ edits: { ...latest.current.edits, [name]: value } }),
    rebase: restart,
    detach() {
      const { base, edits } = latest.current;
      // The mask of a secret would show as set, and give the new record none.
      const kept = model.fields
        .filter((field) => field.isEditable && !fieldTraits(field).isSecret)
        .map((field) => [field.name, plainValueOf(base, field)]);
      const home = model.byName.has('organization_id')
        ? { organization_id: base.organization_id ?? null }
        : undefined;
      restart({ ...(Object.fromEntries(kept) as JsonObject), ...home }, edits);
    },
  };
}
