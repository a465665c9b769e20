import { fieldTraits, type Json, type JsonObject } from '@objectsmith/spec';
import { useQuery } from '@tanstack/react-query';
import { diffWordsWithSpace } from 'diff';
import { useState, type ReactNode } from 'react';
import { FieldValue } from '../../fields/field-value.js';
import { idOf, type Field } from '../../fields/model.js';
import { asText, withMember } from '../../text/json.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { Loaded } from '../../ui/loaded.js';
import { rich } from '../../words/rich.js';
import { t } from '../../words/t.js';
import { useModel } from '../object-layout.js';
import { readRecord } from '../read-records.js';
import { combine, theirChanges, type TheirChange } from './merge-edits.js';
import type { Edit } from './use-record-edit.js';

const CHOICES = { both: t('Keep both'), mine: t('Keep mine'), theirs: t('Keep theirs') };

type Choice = keyof typeof CHOICES;

interface Props {
  edit: Edit;
  onMerged: (current: JsonObject, edits: JsonObject) => void;
  onClose: () => void;
}

/** Shows what someone else has changed in a record that is being edited, and asks where both have. */
export function ConflictDialog({ edit, onMerged, onClose }: Props): ReactNode {
  const model = useModel();
  const query = useQuery({
    queryKey: ['record-conflict', model.name, edit.base],
    queryFn: () => readRecord(model, idOf(edit.base)),
    gcTime: 0,
    refetchOnWindowFocus: false,
  });
  const [choices, setChoices] = useState<Record<string, Choice>>({});
  const fields = [...model.byName.values()].filter(
    ({ name, hidden }) => !hidden && !name.startsWith('updated_'),
  );
  const changes = query.data ? theirChanges(fields, edit, query.data) : [];
  const isSettled = changes.every(
    ({ field, mine }) => mine === undefined || Object.hasOwn(choices, field.name),
  );

  function merge(): void {
    if (!query.data) {
      onClose();
      return;
    }
    // A field that was touched and put back is no edit, and must not undo theirs.
    let edits = Object.fromEntries(
      Object.entries(edit.edits).filter(
        ([name]) => !changes.some(({ field }) => field.name === name),
      ),
    );
    for (const { field, was, theirs, mine } of changes) {
      const choice = choices[field.name];
      if (mine === undefined || choice === 'theirs') continue;
      const value = choice === 'both' ? combine(asText(was), asText(theirs), asText(mine)) : mine;
      edits = withMember(edits, field.name, value);
    }
    onMerged(query.data, edits);
  }
  return (
    <Dialog
      wide
      title={t('Changed in the meantime')}
      description={t(
        'Someone else has saved this record since you opened it. Your edits are not saved yet.',
      )}
      onClose={onClose}
      onSubmit={() => isSettled && merge()}
      actions={
        <Button type="submit" variant="primary" disabled={query.data === undefined || !isSettled}>
          {t('Go on with my edits')}
        </Button>
      }
    >
      <Loaded query={query}>
        {() =>
          changes.length === 0 ? (
            <p className="muted">{t('None of the fields that you can see has changed.')}</p>
          ) : (
            changes.map((change) => (
              <Difference
                key={change.field.name}
                {...change}
                choice={choices[change.field.name]}
                onChoice={(choice) => setChoices(withMember(choices, change.field.name, choice))}
              />
            ))
          )
        }
      </Loaded>
    </Dialog>
  );
}

function Difference({
  field,
  was,
  theirs,
  mine,
  choice,
  onChoice,
}: TheirChange & { choice: Choice | undefined; onChoice: (choice: Choice) => void }): ReactNode {
  if (mine === undefined) {
    return (
      <div className="notice" data-tone="neutral">
        <div>
          {rich('{field} is now {value}', {
            field: <strong>{field.label}</strong>,
            value: <Side {...{ field, was }} value={theirs} />,
          })}
        </div>
      </div>
    );
  }
  const offered = (Object.keys(CHOICES) as Choice[]).filter(
    (each) => each !== 'both' || isProse(field),
  );
  return (
    <fieldset className="card padded stack" aria-label={field.label}>
      <p>{rich('You have both changed {field}.', { field: <strong>{field.label}</strong> })}</p>
      <dl className="fields">
        {Object.entries({ [t('Theirs')]: theirs, [t('Yours')]: mine }).map(([side, value]) => (
          <div key={side} className="value">
            <dt>{side}</dt>
            <dd>
              <Side {...{ field, was, value }} />
            </dd>
          </div>
        ))}
      </dl>
      <div className="row loose">
        {offered.map((each) => (
          <label key={each} className="checkbox">
            <input
              type="radio"
              name={field.name}
              checked={choice === each}
              onChange={() => onChoice(each)}
            />
            {CHOICES[each]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function isProse(field: Field): boolean {
  return field.isWide && !field.isList && fieldTraits(field).isText;
}

/** One side's value. A long text is shown whole, with what that side added and took out. */
function Side({ field, was, value }: { field: Field; was: Json; value: Json }): ReactNode {
  const parts =
    isProse(field) && diffWordsWithSpace(asText(was), asText(value), { maxEditLength: 2000 });
  if (!parts) return <FieldValue field={field} value={value} />;
  return (
    <p className="text marked">
      {parts.map(({ added, removed, value: words }, at) => {
        const Tag = added ? 'ins' : removed ? 'del' : 'span';
        return <Tag key={at}>{words}</Tag>;
      })}
    </p>
  );
}
