import type { JsonObject } from '@objectsmith/spec';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { FieldValue } from '../fields/field-value.js';
import { idOf, valueOf } from '../fields/model.js';
import { useWorkspace } from '../session/workspace.js';
import { asText } from '../text/json.js';
import { Button } from '../ui/button.js';
import { Loaded } from '../ui/loaded.js';
import { Notice } from '../ui/notice.js';
import { useModel } from './object-layout.js';
import { readRecords } from './read-records.js';

/** What someone else changed in a record while it was being edited. */
export function RecordConflict({
  seen,
  onAccept,
}: {
  seen: JsonObject;
  onAccept: (current: JsonObject) => void;
}): ReactNode {
  const [workspace, model] = [useWorkspace(), useModel()];
  const query = useQuery({
    queryKey: ['record-conflict', model.name, seen],
    queryFn: () =>
      readRecords(workspace, model, model.fields, { where: { id: idOf(seen) }, count: false }),
    gcTime: 0,
  });
  return (
    <Loaded query={query}>
      {({ records }) =>
        records.map((current) => (
          <Notice
            key={idOf(current)}
            tone="warning"
            title="Changed in the meantime"
            action={<Button onClick={() => onAccept(current)}>Go on with my edits</Button>}
          >
            {model.fields
              .filter((field) => asText(valueOf(current, field)) !== asText(valueOf(seen, field)))
              .map((field) => (
                <p key={field.name}>
                  {field.label} is now{' '}
                  <FieldValue brief field={field} value={valueOf(current, field)} />
                </p>
              ))}
            <small>Saving then writes only the fields that you edited.</small>
          </Notice>
        ))
      }
    </Loaded>
  );
}
