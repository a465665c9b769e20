import type { ReactNode } from 'react';

/** Stands where content will be. It fades in, so that a quick answer shows no flash. */
export function Loading(): ReactNode {
  return (
    <div className="loading" role="status" aria-label="Loading">
      <span />
      <span />
      <span />
    </div>
  );
}
