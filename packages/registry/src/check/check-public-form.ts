import {
  isPublicForm,
  issueAt,
  fieldTraits,
  type Findings,
  type ViewDefinition,
} from '@objectsmith/spec';
import { definitionOf } from '../item-row.js';
import { lostGuards, publicField, sectionsOf, slugOf } from '../public-form.js';
import type { Registry } from '../registry.js';

/** Checks that a public form has an address of its own, and says what it will not ask for. */
export function checkPublicForm(view: ViewDefinition, registry: Registry): Findings {
  const findings: Findings = { problems: [], warnings: [] };
  const object = registry.object(view.object);
  const item = { type: 'view', name: view.name };
  const link = ['config', 'sharing', 'publicLink'];
  const slug = slugOf(view);
  const rival = registry.list('view').find((row) => {
    const other = row.name === view.name ? undefined : definitionOf(row, 'view');
    return other && isPublicForm(other) && slugOf(other) === slug;
  });
  if (slug === undefined) {
    const message = 'This form is not served without a "publicLink" such as "/forms/contact".';
    findings.warnings.push(issueAt(item, link, 'invalid_form', message));
  } else if (rival) {
    const message = `The form "${rival.name}" is at "/forms/${slug}" already.`;
    findings.problems.push(issueAt(item, link, 'invalid_form', message));
  }
  for (const key of lostGuards(view)) {
    const message = `This protection is not supported, and the form would be open to all. Take "${key}" out, or withdraw the form.`;
    findings.problems.push(issueAt(item, ['config', 'sharing', key], 'invalid_form', message));
  }
  if (!object) {
    if (view.object.startsWith('sys_')) {
      findings.problems.push(
        issueAt(item, ['object'], 'invalid_form', 'A system object has no public form.'),
      );
    }
    return findings;
  }

  const warn = (message: string): number =>
    findings.warnings.push(issueAt(item, ['config', 'sections'], 'invalid_form', message));
  const listed = new Set(
    sectionsOf(view).flatMap(({ fields }) => fields.map(({ field }) => field)),
  );
  const unique = (object.definition.indexes ?? []).filter((index) => index.unique);
  for (const name of listed) {
    const field = publicField(object, name);
    if (!field) {
      warn(
        `The public is not asked for "${name}": it is a lookup, hidden, or the server's to set.`,
      );
    } else if (field.unique || unique.some(({ fields }) => fields.includes(name))) {
      warn(`"${name}" is unique, so anyone can try a value and learn whether a record has it.`);
    }
  }
  for (const field of object.fields.values()) {
    const { name, required, defaultValue, options, expression } = field;
    const isFilled =
      (listed.has(name) && publicField(object, name) !== undefined) ||
      (defaultValue ?? expression ?? options?.find((option) => option.default)) !== undefined ||
      fieldTraits(field).filledBy === 'counter';
    if (required && !isFilled) {
      warn(`"${name}" is required and not asked for, so submissions fail unless a hook fills it.`);
    }
  }
  return findings;
}
