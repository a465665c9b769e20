import { groupBy, remember, type Logger } from '@objectsmith/core';
import { definitionOf, type Registry } from '@objectsmith/registry';
import { byName, type ConfigHook, type HookEvent } from '@objectsmith/spec';
import { Sandbox } from '../bodies/sandbox.js';
import { configHook } from './config-hook.js';
import type { QueueHook } from './deferred-hook.js';
import type { Hook } from './hook.js';
import { PackageHook, type HookServices } from './package-hook.js';

const NONE: readonly Hook[] = [];

/** The hooks of the app's config and of its enabled packages. */
export class Hooks {
  readonly sandbox = new Sandbox();
  readonly #services: HookServices;
  readonly #placed = new WeakMap<Registry, Map<string, Map<HookEvent, Hook[]>>>();
  readonly #configured: readonly Hook[];

  constructor(configured: readonly ConfigHook[], queue: QueueHook, logger: Logger) {
    this.#configured = configured.map(configHook);
    this.#services = { sandbox: this.sandbox, queue, logger };
  }

  /** The hooks for an event, in the order in which they run. */
  at(registry: Registry, object: string, event: HookEvent): readonly Hook[] {
    return (
      remember(this.#placed, registry, () => this.#place(registry))
        .get(object)
        ?.get(event) ?? NONE
    );
  }

  close(): Promise<void> {
    return this.sandbox.close();
  }

  #place(registry: Registry): Map<string, Map<HookEvent, Hook[]>> {
    const published = registry
      .list('hook')
      .filter(({ packageId }) => registry.isEnabled(packageId))
      .sort(byName)
      .flatMap((row) => definitionOf(row, 'hook') ?? [])
      .map((hook) => new PackageHook(hook, this.#services));
    const all: Hook[] = [...this.#configured, ...published];
    all.sort((a, b) => (a.priority ?? 100) - (b.priority ?? 100));
    return new Map(
      [...groupBy(all, (hook) => hook.object)].map(([object, hooks]) => {
        const byEvent = new Map<HookEvent, Hook[]>();
        for (const hook of hooks) {
          for (const event of new Set(hook.events)) remember(byEvent, event, () => []).push(hook);
        }
        return [object, byEvent];
      }),
    );
  }
}
