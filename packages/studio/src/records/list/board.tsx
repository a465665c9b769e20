import type { JsonObject } from '@objectsmith/spec';
import { useRef, type ReactNode } from 'react';
import { kindOf } from '../../fields/kinds/kind-of.js';
import { idOf, valueOf, type Field } from '../../fields/model.js';
import { client } from '../../server/client.js';
import { useAction } from '../../server/use-action.js';
import { useWorkspace } from '../../session/workspace.js';
import { asText } from '../../text/json.js';
import { Failure } from '../../ui/failure.js';
import { useToast } from '../../ui/toasts.js';
import { useModel } from '../object-layout.js';
import { BoardCard } from './board-card.js';
import { Lane } from './lane.js';

/** Records in one lane for each option of a field. A card moves by dragging, or by its menu. */
export function Board({ laneField }: { laneField: Field }): ReactNode {
  const [model, toast] = [useModel(), useToast()];
  const mayMove = useWorkspace().may('allowEdit', model.name) && laneField.isEditable;
  const dragged = useRef<JsonObject>(undefined);
  const lanes = [
    ...(laneField.options ?? []).map(({ value }) => ({
      value,
      label: kindOf(laneField).format(laneField, value),
    })),
    ...(laneField.required ? [] : [{ value: null, label: 'None' }]),
  ];
  const move = useAction(
    ({ record, to }: { record: JsonObject; to: (typeof lanes)[number] }) =>
      client
        .records(model.name)
        .update(
          idOf(record),
          { [laneField.name]: to.value },
          { ifMatch: asText(record.updated_at) || undefined },
        ),
    (_, { to }) => toast(`Moved to ${to.label}`),
  );
  return (
    <>
      <Failure error={move.error} />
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
            {(record) => (
              <BoardCard
                record={record}
                moves={lanes.map(
                  (to) =>
                    mayMove &&
                    to !== lane && {
                      label: `Move to ${to.label}`,
                      onAction: () => move.mutate({ record, to }),
                    },
                )}
                onDrag={
                  mayMove ? (isHeld) => (dragged.current = isHeld ? record : undefined) : undefined
                }
              />
            )}
          </Lane>
        ))}
      </div>
    </>
  );
}
