import { ROLE_PREFIX } from '@objectsmith/identity';
import { placeholdersOf } from '@objectsmith/mail';
import type { CheckSetting } from '@objectsmith/registry';
import {
  didYouMean,
  embeddedSource,
  isJsonObject,
  issueAt,
  RoleSchema,
  type Findings,
  type FlowDefinition,
} from '@objectsmith/spec';
import { configOf } from './config-of.js';
import { nodesOf } from './flow-graph.js';
import { flowsIn } from './flows-in.js';
import { whyEmpty } from './template-references.js';

/** Holds a flow's `notify` nodes against the templates and the positions that they name. */
export function noticeFindings(flow: FlowDefinition, { row, registry }: CheckSetting): Findings {
  const findings: Findings = { problems: [], warnings: [] };
  for (const { node, path } of nodesOf(flow)) {
    const config = configOf(node, 'notify');
    if (!config) continue;
    const note = (list: keyof Findings, key: string, code: string, message: string): void =>
      void findings[list].push(issueAt(row, [...path, 'config', key], code, message));

    const roles = [...RoleSchema.options, ...registry.catalog.positions.keys()];
    for (const recipient of [config.recipients].flat()) {
      if (typeof recipient !== 'string' || !recipient.startsWith(ROLE_PREFIX)) continue;
      const role = recipient.slice(ROLE_PREFIX.length);
      if (role.includes('{') || roles.includes(role)) continue;
      const message = `There is no role or position "${role}", so this reaches nobody.${didYouMean(role, roles)}`;
      note('warnings', 'recipients', 'unknown_role', message);
    }

    const { template: name = '', templateData: data = {} } = config;
    const template = registry.definition('email_template', name);
    if (template?.active === false) {
      const message = `The email template "${name}" is not active, so it cannot be sent.`;
      note('warnings', 'template', 'inactive_template', message);
    }
    const shape = (template && flowsIn(registry).named(row.name)?.ofTemplate(data, node.id)) ?? [];
    for (const placeholder of new Set(
      template ? placeholdersOf(template).map((each) => each.path) : [],
    )) {
      const reason = whyEmpty(placeholder, shape, registry);
      if (reason === undefined) continue;
      const message = `{{${placeholder}}} stays empty in the email template "${name}": ${reason}`;
      note('warnings', 'templateData', 'empty_placeholder', message);
    }
    if (!isJsonObject(data) || embeddedSource(data) !== undefined) continue;
    const given = new Set(['url', ...Object.keys(data)]);
    for (const variable of template?.variables ?? []) {
      const root = variable.name.split('.', 1).join();
      if (!variable.required || given.has(variable.name) || given.has(root)) continue;
      const message = `The email template "${name}" needs "${variable.name}". Give it in "templateData".`;
      note('problems', 'templateData', 'missing_variable', message);
    }
  }
  return findings;
}
