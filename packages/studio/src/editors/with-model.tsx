import type { ReactNode } from 'react';
import type { Model } from '../fields/model.js';
import { useObjects } from '../packages/use-objects.js';
import { useWorkspace } from '../session/workspace.js';
import { Loaded } from '../ui/loaded.js';
import { Notice } from '../ui/notice.js';
import { t } from '../words/t.js';

interface Props {
  object: string;
  children: (model: Model) => ReactNode;
}

/** Gives a designer the object that its item is about, as that will be published. */
export function WithModel({ object, children }: Props): ReactNode {
  const workspace = useWorkspace();
  return (
    <Loaded query={useObjects()}>
      {(objects) => {
        const model = workspace.designed(objects, object);
        if (model) return children(model);
        return (
          <Notice tone="warning">
            {t('There is no object “{object}”. Name another in the JSON.', { object })}
          </Notice>
        );
      }}
    </Loaded>
  );
}
