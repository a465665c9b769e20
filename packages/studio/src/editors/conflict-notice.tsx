import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { TextDiff } from '../plan/text-diff.js';
import { Button } from '../ui/button.js';
import { download } from '../ui/download.js';
import { Notice } from '../ui/notice.js';
import type { Draft } from './use-draft.js';

/** Shows both sides of a conflict. There is no way to overwrite the other one. */
export function ConflictNotice({
  name,
  draft,
  theirs,
}: {
  name: string;
  draft: Draft;
  theirs: string;
}): ReactNode {
  const base = draft.edit?.base.text ?? '';
  return (
    <Notice tone="danger" title="Someone else changed this item while you were editing">
      <p>Your edits are not saved, and theirs stand. Load their version, and make yours again.</p>
      <div className="fields conflict">
        <TextDiff title="Their change" from={base} to={theirs} />
        <TextDiff title="Your change" from={base} to={draft.text} />
      </div>
      <div className="row">
        <Button onClick={draft.drop}>Load their version</Button>
        <Button
          icon={Download}
          onClick={() =>
            download(`${name}.json`, new Blob([draft.text], { type: 'application/json' }))
          }
        >
          Download mine
        </Button>
      </div>
    </Notice>
  );
}
