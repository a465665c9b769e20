import { remarkOn } from '@objectsmith/jobs';
import { fieldOf, givesDate, type CheckSetting } from '@objectsmith/registry';
import { issueAt, type Findings, type FlowDefinition, type JsonPath } from '@objectsmith/spec';
import { objectOf } from '../nodes/start.js';
import { configOf } from './config-of.js';
import { startOf } from './flow-trigger.js';

/** Checks a start node's schedule, and the types of the fields that it names. */
export function triggerFindings(flow: FlowDefinition, { row, registry }: CheckSetting): Findings {
  const findings: Findings = { problems: [], warnings: [] };
  const start = configOf(startOf(flow), 'start');
  if (!start) return findings;
  const at = ['nodes', flow.nodes.findIndex(({ type }) => type === 'start'), 'config'];
  const note = (list: keyof Findings, path: JsonPath, code: string, message: string): void =>
    void findings[list].push(issueAt(row, [...at, ...path], code, message));

  const remark = start.schedule === undefined ? undefined : remarkOn(start.schedule);
  if (remark) {
    note(remark.isFault ? 'problems' : 'warnings', ['schedule'], remark.code, remark.message);
  }
  const { expand = [], timeRelative } = start;
  const object = registry.object(objectOf(start) ?? '');
  if (expand.length > 0 && objectOf(start) === undefined) {
    note('warnings', ['expand'], 'not_used', 'No record starts this flow, so nothing is expanded.');
  }
  if (!object) return findings;
  for (const [index, name] of expand.entries()) {
    const field = fieldOf(object, name);
    if (!field || field.reference !== undefined) continue;
    note(
      'warnings',
      ['expand', index],
      'not_used',
      `"${name}" is no lookup, so it stays as it is.`,
    );
  }
  const date = timeRelative && fieldOf(object, timeRelative.dateField);
  if (date && !givesDate(object.name, [date.name], registry)) {
    const message = `"${date.name}" holds no date. Name a date or a datetime field.`;
    note('problems', ['timeRelative', 'dateField'], 'invalid_flow', message);
  }
  return findings;
}
