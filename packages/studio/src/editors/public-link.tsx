import type { JsonObject, ViewDefinition } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { useWorkspace } from '../session/workspace.js';
import { Notice } from '../ui/notice.js';
import { rich } from '../words/rich.js';

/** The address of a published view that is a public form. */
export function PublicLink({ view }: { view: JsonObject | undefined }): ReactNode {
  const { isWalled, organization } = useWorkspace();
  const {
    enabled,
    allowAnonymous,
    publicLink = '',
  } = (view as ViewDefinition | undefined)?.config?.sharing ?? {};
  const slug = /[\w-]+$/.exec(publicLink)?.[0];
  if (!enabled || !allowAnonymous || !slug) return null;
  const address = `${location.origin}/forms/${slug}${isWalled ? `?org=${organization?.slug ?? ''}` : ''}`;
  return (
    <Notice>
      <p>
        {rich('Anyone can fill in this form at {address}', {
          address: (
            <a href={address} target="_blank" rel="noreferrer">
              {address}
            </a>
          ),
        })}
      </p>
    </Notice>
  );
}
