import { parseRequest } from '@objectsmith/core';
import {
  parseBody,
  staysBehind,
  type CoreParts,
  type FeatureWithRoutes,
  type Handlers,
} from '@objectsmith/feature';
import { daysAgo, sweep } from '@objectsmith/jobs';
import { cleanupParticipant } from '@objectsmith/metadata-protocol';
import {
  credentialsParticipant,
  moveStoredCredentials,
  oweSealedHistory,
  Vault,
} from '@objectsmith/outbound';
import type { RulesByType } from '@objectsmith/registry';
import {
  ROUTES,
  type AUTOMATION_ROUTES,
  type FORM_ROUTES,
  type RouteAnswer,
} from '@objectsmith/spec';
import type { AutomationOptions, AutomationSettings } from './automation-options.js';
import { missingSecrets } from './credentials/missing-secrets.js';
import { flowRules } from './definition/flow-rules.js';
import { Flows } from './flows.js';
import { PublicForms } from './forms/public-forms.js';
import { cancelRuns } from './queue/cancel-runs.js';
import { QUEUE_WAITING_RUNS } from './queue/queue-waiting-runs.js';
import { RunDriver } from './queue/run-driver.js';
import { FLOW_CREDENTIALS, RUNS, SCHEDULES, TRANSCRIPTS } from './tables.js';
import { runsEraser } from './runs-eraser.js';
import { DATE_MARKS } from './triggers/date-marks.js';
import { DateSearch } from './triggers/date-search.js';
import { InboundHooks } from './triggers/inbound-hooks.js';
import { recordTriggers } from './triggers/record-triggers.js';
import { schedules } from './triggers/schedules.js';

const KEEP_RUNS_DAYS = 30;

type Routes = keyof typeof AUTOMATION_ROUTES | keyof typeof FORM_ROUTES;

/** Flows with their triggers and credentials, and public forms. */
export function automation(
  settings: AutomationSettings,
): FeatureWithRoutes<Routes> & { types: Pick<RulesByType, 'flow'> } {
  const optionsFor = (parts: CoreParts): AutomationOptions => ({
    ...parts,
    ...settings,
    notifier: settings.notifierFor(parts),
    vault: new Vault(parts.secret, FLOW_CREDENTIALS),
  });
  return {
    tables: [RUNS, TRANSCRIPTS, SCHEDULES, DATE_MARKS, FLOW_CREDENTIALS.table],
    archive: [
      staysBehind('They only say which runs have begun here today.', DATE_MARKS),
      staysBehind('Runs of flows go on, and are logged, only where they began.', RUNS, TRANSCRIPTS),
    ],
    // Up to format 3 a secret header was no credential.
    migrations: [QUEUE_WAITING_RUNS, oweSealedHistory(FLOW_CREDENTIALS, 4)],
    types: { flow: flowRules },
    observers: ({ jobs, environment }) => [recordTriggers(jobs, environment)],
    participants: ({ jobs, secret }) => [
      credentialsParticipant(new Vault(secret, FLOW_CREDENTIALS), missingSecrets),
      cleanupParticipant(cancelRuns(jobs)),
    ],
    jobs: (parts) => [new RunDriver(optionsFor(parts)), new DateSearch(parts)],
    clocks(parts) {
      const { environment } = parts;
      return [
        schedules(parts),
        sweep(environment.database, DATE_MARKS, 'id', () => ({ day: daysAgo(3) })),
        sweep(environment.database, RUNS, 'id', () => ({ finishedAt: daysAgo(KEEP_RUNS_DAYS) })),
      ];
    },
    boot: (parts) => moveStoredCredentials(FLOW_CREDENTIALS, parts),
    eraser: () => runsEraser,
    handlers: (parts) => handlers(optionsFor(parts)),
  };
}

function handlers(options: AutomationOptions): Handlers<Routes> {
  const flows = new Flows(options.environment, new RunDriver(options));
  const [inboundHooks, forms] = [new InboundHooks(options), new PublicForms(options)];
  return {
    listFlows: ({ caller }) => flows.list(caller),
    listFlowRuns: ({ caller, params, query }) => flows.runs(caller, params.name, query),
    triggerFlow: ({ caller, params, body }) =>
      flows.trigger(caller, params.name, body.params ?? {}),
    receiveFlowHook({ params, visitor: { address }, raw: { headers, body } }) {
      const bytes = Buffer.isBuffer(body) ? body : Buffer.alloc(0);
      return inboundHooks.receive(params, {
        address,
        headers,
        bytes,
        body: () =>
          parseRequest(
            ROUTES.receiveFlowHook.body,
            parseBody(bytes, 'application/json', 'text') ?? {},
          ),
      });
    },
    getForm: ({ params: { slug }, query: { org }, visitor: { address }, raw }) =>
      forms.get({ slug, org, address, languages: raw.headers['accept-language'] }),
    getFormStates: ({ params: { slug }, query: { org }, visitor: { address }, body }) =>
      forms.states({ slug, org, address }, body),
    submitForm: ({
      params: { slug },
      query: { org },
      visitor: { address },
      body,
      receipt,
      changeId,
      raw,
    }) => {
      const visit = { slug, org, address, languages: raw.headers['accept-language'] };
      return receipt
        ? receipt.once<RouteAnswer<'submitForm'>>((keep) =>
            forms.submit(visit, body, changeId, keep),
          )
        : forms.submit(visit, body, changeId);
    },
  };
}
