import type { Logger } from '@objectsmith/core';
import type { Engine, Environment } from '@objectsmith/engine';
import { Flows } from './flows.js';
import { PublicForms } from './forms/public-forms.js';
import { RunDriver } from './queue/run-driver.js';
import type { RunQueue } from './queue/run-queue.js';
import { Worker } from './queue/worker.js';
import { InboundHooks } from './triggers/inbound-hooks.js';
import { Schedules } from './triggers/schedules.js';
import type { Vault } from './vault.js';

export interface AutomationOptions {
  environment: Environment;
  engine: Engine;
  /** The one that the engine's record triggers fill. */
  queue: RunQueue;
  vault: Vault;
  /** The `host:port` pairs that flows may call. */
  allowedHosts: readonly string[];
  rateLimit: boolean;
  logger: Logger;
}

export interface Automation {
  flows: Flows;
  inboundHooks: InboundHooks;
  forms: PublicForms;
  /** Takes queued and scheduled runs, from `start` until `stop`. */
  worker: Worker;
}

/** The flows and public forms of an environment. */
export function createAutomation(options: AutomationOptions): Automation {
  const driver = new RunDriver(options);
  return {
    flows: new Flows(options.environment, driver),
    inboundHooks: new InboundHooks(options),
    forms: new PublicForms(options),
    worker: new Worker(options, driver, new Schedules(options.environment, options.queue)),
  };
}
