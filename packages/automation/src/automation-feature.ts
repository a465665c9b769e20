import { remember } from '@objectsmith/core';
import {
  Cipher,
  onFirstRequest,
  staysBehind,
  type CoreParts,
  type FeatureWithRoutes,
} from '@objectsmith/feature';
import { daysAgo, sweep } from '@objectsmith/jobs';
import {
  credentialsParticipant,
  moveStoredCredentials,
  oweSealedHistory,
  Vault,
} from '@objectsmith/outbound';
import type { RulesByType } from '@objectsmith/registry';
import { AUTOMATION_ROUTES, FORM_ROUTES } from '@objectsmith/spec';
import type { AutomationOptions, AutomationSettings } from './automation-options.js';
import { missingSecrets } from './credentials/missing-secrets.js';
import { DORMANT_FLOWS } from './definition/dormant-flows.js';
import { flowRules } from './definition/flow-rules.js';
import { functionsInFlow } from './definition/functions-in-flow.js';
import { eraseRuns } from './erase-runs.js';
import { FlowRuns } from './flow-runs.js';
import { purgeHeld } from './purge-held.js';
import { QUEUE_WAITING_RUNS } from './queue/queue-waiting-runs.js';
import { RunDriver } from './queue/run-driver.js';
import { sweepRuns } from './queue/sweep-runs.js';
import type { NodeRunners } from './run/node-supplier.js';
import {
  ALARMS,
  FLOW_CREDENTIALS,
  PIN_RUNS,
  RUNS,
  SCHEDULES,
  TRANSCRIPTS,
  VERSIONS,
  WAITS,
} from './tables.js';
import { runsEraser } from './runs-eraser.js';
import { DATE_MARKS } from './triggers/date-marks.js';
import { DateSearch } from './triggers/date-search.js';
import { recordTriggers } from './triggers/record-triggers.js';
import { schedules } from './triggers/schedules.js';
import { runsParticipant } from './versions/runs-participant.js';
import { openWaits } from './waits/open-waits.js';
import { purgeWaits } from './waits/purge-waits.js';
import { timers } from './waits/timers.js';
import { watchSubjects } from './waits/watch-subjects.js';

type Routes = keyof typeof AUTOMATION_ROUTES | keyof typeof FORM_ROUTES;

export interface AutomationFeature extends FeatureWithRoutes<Routes> {
  types: Pick<RulesByType, 'flow'>;
  /** For the features that start, resume or cancel runs. */
  runsFor: (parts: CoreParts) => FlowRuns;
}

/** Flows with their triggers and credentials, and public forms. */
export function automation(settings: AutomationSettings): AutomationFeature {
  const { suppliers } = settings;
  const known = new WeakMap<CoreParts, AutomationOptions>();
  function optionsFor(parts: CoreParts): AutomationOptions {
    let runners: NodeRunners | undefined;
    return remember(known, parts, () => ({
      ...parts,
      ...settings,
      notifier: settings.notifierFor(parts),
      vault: new Vault(parts.secret, FLOW_CREDENTIALS),
      cipher: new Cipher(parts.secret, 'objectsmith flow inputs'),
      openWaits: openWaits(parts),
      // Not before a run needs them, since a supplier may ask for `runsFor`.
      runnersOf: () =>
        (runners ??= suppliers.reduce((all, each) => ({ ...all, ...each.runners(parts) }), {})),
    }));
  }
  return {
    runsFor: (parts) => new FlowRuns(optionsFor(parts)),
    tables: [
      RUNS,
      TRANSCRIPTS,
      WAITS,
      VERSIONS,
      ALARMS,
      SCHEDULES,
      DATE_MARKS,
      FLOW_CREDENTIALS.table,
    ],
    onErased: (transaction, tableId, recordIds, scene, parts) =>
      eraseRuns(optionsFor(parts), { ...scene, transaction, tableId, recordIds }),
    archive: [
      staysBehind('They only say which runs have begun here today.', DATE_MARKS),
      staysBehind(
        'Runs of flows go on, and are logged, only where they began.',
        RUNS,
        TRANSCRIPTS,
        WAITS,
        ALARMS,
      ),
    ],
    // Up to format 3 a secret header was no credential.
    migrations: [
      QUEUE_WAITING_RUNS,
      oweSealedHistory(FLOW_CREDENTIALS, 4),
      PIN_RUNS,
      ...DORMANT_FLOWS,
    ],
    types: { flow: flowRules },
    functionsIn: functionsInFlow,
    observers: (foundation) => [
      recordTriggers(foundation.jobs, foundation.environment),
      watchSubjects({ ...foundation, suppliers }),
    ],
    participants: (foundation) => [
      runsParticipant({ ...foundation, suppliers }),
      purgeWaits({ ...foundation, suppliers }),
      purgeHeld,
      credentialsParticipant(new Vault(foundation.secret, FLOW_CREDENTIALS), missingSecrets),
    ],
    jobs: (parts) => [new RunDriver(optionsFor(parts)), new DateSearch(parts)],
    clocks(parts) {
      const { environment } = parts;
      return [
        schedules(parts),
        sweep(environment.database, DATE_MARKS, 'id', () => ({ day: daysAgo(3) })),
        timers(parts),
        sweepRuns(environment.database, settings.trashDays),
      ];
    },
    boot: (parts) => moveStoredCredentials(FLOW_CREDENTIALS, parts),
    eraser: (parts) => runsEraser(optionsFor(parts)),
    handlers: (parts) =>
      onFirstRequest({ ...AUTOMATION_ROUTES, ...FORM_ROUTES }, async () => {
        const { automationHandlers } = await import('./automation-handlers.js');
        return automationHandlers(optionsFor(parts));
      }),
  };
}
