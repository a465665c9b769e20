import type { FieldKind } from '@objectsmith/spec';
import { lazy } from 'react';
import { COMMON_KINDS } from './common-kinds.js';
import type { KindView } from './kind-view.js';
import type { RARER_KINDS } from './rarer-kinds.js';

type Controls = Pick<KindView, 'Control' | 'ListControl'>;

/** Controls that load once a form shows one. */
function later(name: keyof typeof RARER_KINDS): Controls {
  const control = (key: keyof Controls): Controls['Control'] =>
    lazy(async () => ({ default: (await import('./rarer-kinds.js')).RARER_KINDS[name][key] }));
  return { Control: control('Control'), ListControl: control('ListControl') };
}

/** The kinds that a public form can ask for. Its bundle leaves out the others, and the session that they need. */
export const PUBLIC_KINDS: Record<
  Exclude<FieldKind, 'reference' | 'formula' | 'summary'>,
  Controls
> = {
  ...COMMON_KINDS,
  attachment: later('attachment'),
  secret: later('secret'),
  signature: later('signature'),
  structured: later('structured'),
  vector: later('vector'),
};
