import { apiSurface } from './api-surface.js';
import { authorableSurface } from './authorable-surface.js';
import { changeset } from './changeset.js';
import { docsDrift } from './docs-drift.js';
import { errorCodeProvenance } from './error-code-provenance.js';
import type { Gate } from './gate.js';
import { generated } from './generated.js';
import { importCircles } from './import-circles.js';
import { packages } from './packages.js';
import { prSize } from './pr-size.js';
import { systemContext } from './system-context.js';
import { workflows } from './workflows.js';

export const ALL_GATES: readonly Gate[] = [
  generated,
  errorCodeProvenance,
  apiSurface,
  authorableSurface,
  changeset,
  systemContext,
  importCircles,
  packages,
  workflows,
  prSize,
  docsDrift,
];
