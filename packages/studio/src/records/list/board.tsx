import type { JsonObject } from '@objectsmith/spec';
import { useQueryClient } from '@tanstack/react-query';
import { useRef, type ReactNode } from 'react';
import { addressOf } from '../../addresses.js';
import { kindOf } from '../../fields/kinds/kind-of.js';
import { idOf, titleOf, valueOf, type Field } from '../../fields/model.js';
import { client } from '../../server/client.js';
import { usePlainWords } from '../../server/plain-words.js';
import { hasCode, messageOf } from '../../server/refusals.js';
import { useAction } from '../../server/use-action.js';
import { asText } from '../../text/json.js';
import { LinkButton } from '../../ui/link-button.js';
import { Notice } from '../../ui/notice.js';
import { useToast } from '../../ui/toasts.js';
import { t } from '../../words/t.js';
import { useModel } from '../object-layout.js';
import { BoardCard } from './board-card.js';
import { Lane } from './lane.js';

/** Records in one lane for each option of a field. A card moves by dragging, or by its menu. */
export function Board({ laneField }: { laneField: Field }): ReactNode {
  const [model, toast, queries, plain] = [
    useModel(),
    useToast(),
    useQueryClient(),
    usePlainWords(),
  ];
  const dragged = useRef<JsonObject>(undefined);
  const lanes = [
    ...(laneField.options ?? []).map(({ value }) => ({
      value,
      label: kindOf(laneField).format(laneField, value),
    })),
    ...(laneField.required ? [] : [{ value: null, label: t('None') }]),
  ];
  const move = useAction(
    async ({ record, to }: { record: JsonObject; to: (typeof lanes)[number] }) => {
      const [records, id] = [client.records(model.name), idOf(record)];
      try {
        // Others may have changed the card's other fields. Only its lane has to be the one that the user saw.
        const current = await records.get(id);
        const lane = valueOf(current, laneField);
        if (lane === to.value) return;
        if (lane !== valueOf(record, laneField)) {
          throw new Error(t('Someone else has moved it meanwhile.'));
        }
        await records.update(
          id,
          { [laneField.name]: to.value },
          { ifMatch: asText(current.updated_at) || undefined },
        );
      } catch (error) {
        await queries.invalidateQueries({ queryKey: ['lane'] });
        throw error;
      }
    },
    (_, { to }) => toast(t('Moved to {to}', { to: to.label })),
  );
  return (
    <>
      {move.isError && (
        <Notice
          tone="danger"
          title={t('“{title}” was not moved to {to}', {
            title: titleOf(model, move.variables.record),
            to: move.variables.to.label,
          })}
          action={
            hasCode(move.error, 'VALIDATION_FAILED') && (
              <LinkButton to={`${addressOf.record(model.name, idOf(move.variables.record))}/edit`}>
                {t('Edit')}
              </LinkButton>
            )
          }
        >
          {plain(messageOf(move.error))}
        </Notice>
      )}
      <div className="board" data-stale={move.isPending}>
        {lanes.map((lane) => (
          <Lane
            key={lane.value ?? ''}
            field={laneField}
            {...lane}
            onDrop={() => {
              const record = dragged.current;
              if (record && valueOf(record, laneField) !== lane.value) {
                move.mutate({ record, to: lane });
              }
            }}
          >
            {(record, mayEdit, offers) => (
              <BoardCard
                record={record}
                offers={offers}
                moves={lanes.map(
                  (to) =>
                    mayEdit &&
                    laneField.isEditable &&
                    to !== lane && {
                      label: t('Move to {to}', { to: to.label }),
                      onAction: () => move.mutate({ record, to }),
                    },
                )}
                onDrag={
                  mayEdit && laneField.isEditable
                    ? (isHeld) => (dragged.current = isHeld ? record : undefined)
                    : undefined
                }
              />
            )}
          </Lane>
        ))}
      </div>
    </>
  );
}
