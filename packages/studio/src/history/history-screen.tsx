import type { ReactNode } from 'react';
import { useContents } from '../packages/package-contents.js';
import { PackagePage } from '../packages/package-page.js';
import { Timeline } from './timeline.js';

export function HistoryScreen(): ReactNode {
  const { id } = useContents();
  return (
    <PackagePage>
      <Timeline id={id} />
    </PackagePage>
  );
}
