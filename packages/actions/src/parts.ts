import type { FlowRuns } from '@objectsmith/automation';
import type { CoreParts } from '@objectsmith/feature';

/** What the parts of this package work with. */
export interface Parts extends CoreParts {
  runs: FlowRuns;
}
