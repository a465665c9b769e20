import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { DialogForm } from '../records/edit/dialog-form.js';
import { readRecord } from '../records/read-records.js';
import { sectionsOf } from '../records/views.js';
import { useWorkspace } from '../session/workspace.js';
import { Loaded } from '../ui/loaded.js';
import { Notice } from '../ui/notice.js';
import { t } from '../words/t.js';
import type { ScreenProps } from './screen-props.js';

/** A screen that is an object's form. The record is saved as the user, and then the run is given its id. */
export function RecordFormScreen({ screen, resume, frame }: ScreenProps): ReactNode {
  const [workspace, { idVariable }] = [useWorkspace(), screen];
  const model = workspace.model(screen.objectName);
  const id = screen.mode === 'edit' ? screen.recordId : undefined;
  const stored = useQuery({
    queryKey: ['screen-record', screen.id],
    queryFn: async () => (model ? (id === undefined ? {} : readRecord(model, id)) : null),
    staleTime: 'static',
    gcTime: 0,
  });
  if (model && stored.data) {
    return (
      <DialogForm
        model={model}
        sections={sectionsOf(workspace, model)}
        record={stored.data}
        defaults={screen.defaults}
        onSaved={(saved) =>
          resume.mutate(idVariable === undefined ? {} : { [idVariable]: saved.id })
        }
        error={resume.error}
        frame={frame}
      />
    );
  }
  return frame({
    onSubmit: () => undefined,
    children: (
      <Loaded query={stored}>
        {() => (
          <Notice tone="danger">
            {t('The record for this step is gone, or you may not work on it.')}
          </Notice>
        )}
      </Loaded>
    ),
  });
}
