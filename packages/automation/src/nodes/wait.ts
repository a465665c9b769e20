import { inZone, isStorable, parseTimestamp } from '@objectsmith/core';
import { asText, type JsonObject, type NodeConfigs } from '@objectsmith/spec';
import { NodeFailure } from '../run/signals.js';
import type { Values } from '../run/values.js';
import { afterDuration } from './after-duration.js';
import { none, type NodeKind, type Note } from './node-kind.js';

type Config = NodeConfigs['wait'];

const NO_DURATION = 'is no duration. Write one as "PT15M", "PT2H" or "P3D".';

/** Pauses until a time has come, or until a signal does. A signal's inputs fill the flow's input variables. */
export const wait: NodeKind<Config> = {
  templates: ['timerDuration', 'until'],
  references: none,
  sets: ({ outputVariable }) => [{ name: outputVariable }],
  regions: none,
  calls: none,
  cautions: cautionsOf,
  records: none,
  async run(config, frame) {
    const { eventType = 'timer', signalName: signal = '', timeoutMs, outputVariable } = config;
    const [since, { values }] = [frame.now(), frame];
    if (eventType === 'timer') {
      return frame.wait(({ timeZone }) => ({ dueAt: dueOf(config, values, since, timeZone) }));
    }
    const inputs = await frame.wait(() => {
      const dueAt = new Date(Date.now() + (timeoutMs ?? NaN));
      return { signal, dueAt: isStorable(dueAt) ? dueAt : undefined };
    });
    values.setInputs(inputs as JsonObject);
    // The interpreter looks for this name only under `config`.
    if (outputVariable !== undefined) values.set(outputVariable, inputs);
    return inputs;
  },
};

function dueOf({ timerDuration, until }: Config, values: Values, since: Date, zone: string): Date {
  const template = timerDuration ?? until ?? '';
  const text = asText(values.renderForFields(template));
  const due = until === undefined ? afterDuration(since, text) : parseTimestamp(inZone(text, zone));
  if (due) return due;
  // The log is read by people who may not read the value.
  throw new NodeFailure(
    `"${template.slice(0, 60)}" ${until === undefined ? NO_DURATION : 'is no date or moment.'}`,
  );
}

function* cautionsOf({ timerDuration: text }: Config): Generator<Note> {
  if (text === undefined || text.includes('{') || afterDuration(new Date(), text)) return;
  yield [
    ['timerDuration'],
    'invalid_duration',
    `This node will fail: "${text.slice(0, 60)}" ${NO_DURATION}`,
  ];
}
