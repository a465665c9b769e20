import type { ReactNode } from 'react';
import { usePlainWords } from '../server/plain-words.js';
import { issuesOf, messageOf } from '../server/refusals.js';
import { humanize } from '../text/words.js';
import { IssueList } from './issue-list.js';
import { Notice } from './notice.js';

/** Why something failed, in the words of the screen. Without an error it shows nothing. */
export function Failure({ error, action }: { error: Error | null; action?: ReactNode }): ReactNode {
  const plain = usePlainWords();
  if (!error) return null;
  const issues = issuesOf(error);
  const inItems = issues.filter((issue) => 'name' in issue);
  const lines = issues.map(({ path, message }) => `${nameAt(path)}${message.replace(/\.?$/, '.')}`);
  return (
    <Notice tone="danger" action={action}>
      {inItems.length > 0 ? (
        <IssueList issues={inItems} />
      ) : (
        (lines.length > 0 ? lines : [plain(messageOf(error))]).map((line, at) => (
          <p key={at}>{line}</p>
        ))
      )}
    </Notice>
  );
}

/** What a form calls a key of its request: `newPassword` is "New password". */
function nameAt(path: string): string {
  const key = path.split('.').at(-1) ?? '';
  return key && `${humanize(key.replace(/[A-Z]/g, '_$&').toLowerCase())}: `;
}
