import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRouteError } from 'react-router';
import { Button } from '../ui/button.js';
import { Empty } from '../ui/empty.js';
import { Page } from '../ui/page.js';

/** Stands in for a screen that threw, or whose script is gone since the server was upgraded. */
export function CrashScreen(): ReactNode {
  const error = useRouteError();
  return (
    <Page title="Something went wrong">
      <Empty
        icon={CircleAlert}
        title="This screen cannot be shown"
        action={<Button onClick={() => location.reload()}>Reload</Button>}
      >
        {error instanceof Error && error.message}
      </Empty>
    </Page>
  );
}
