import { applyPatch, structuredPatch } from 'diff';
import type { ReactNode } from 'react';
import { TextDiff } from '../plan/text-diff.js';
import { Button } from '../ui/button.js';
import { Notice } from '../ui/notice.js';
import { t } from '../words/t.js';
import type { Draft } from './use-draft.js';

/** Shows both sides of a conflict, and lets the user go on with either, or with both where they do not overlap. */
export function ConflictNotice({ draft, theirs }: { draft: Draft; theirs: string }): ReactNode {
  const base = draft.edit?.base.text ?? '';
  const patch = structuredPatch('', '', `${base}\n`, `${draft.text}\n`, '', '', {
    context: 2,
    maxEditLength: 2000,
  });
  const both = patch && applyPatch(`${theirs}\n`, patch);
  return (
    <Notice tone="danger" title={t('Someone else changed this item while you were editing')}>
      <p>{t('Your edits are not saved yet. Choose what to go on with.')}</p>
      <div className="fields conflict">
        <TextDiff title={t('Their change')} from={base} to={theirs} />
        <TextDiff title={t('Your change')} from={base} to={draft.text} />
      </div>
      <div className="row">
        {both && (
          <Button variant="primary" onClick={() => draft.rebase(both.slice(0, -1))}>
            {t('Keep both changes')}
          </Button>
        )}
        <Button onClick={() => draft.rebase(draft.text)}>{t('Keep only mine')}</Button>
        <Button onClick={draft.drop}>{t('Load their version')}</Button>
      </div>
    </Notice>
  );
}
