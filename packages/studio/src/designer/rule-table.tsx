import type { ObjectDefinition, ValidationDefinition } from '@objectsmith/spec';
import { Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { DesignerProps } from '../editors/designer-props.js';
import { humanize } from '../text/words.js';
import { Badge } from '../ui/badge.js';
import { Button } from '../ui/button.js';
import { Section } from '../ui/section.js';
import { Table } from '../ui/table.js';
import { RuleDialog } from './rule-dialog.js';
import { RULE_TYPES } from './rule-settings.js';

/** An object's validation rules. */
export function RuleTable({
  body,
  isReadOnly,
  onChange,
}: DesignerProps<ObjectDefinition>): ReactNode {
  const { validations: rules = [] } = body;
  const [open, setOpen] = useState<number>();
  const set = (validations: ValidationDefinition[]): void => onChange({ ...body, validations });
  const titleOf = ({ message, name }: ValidationDefinition, at: number): string =>
    message ?? humanize(name ?? `rule ${at + 1}`);
  return (
    <Section
      title="Validation rules"
      description="A record that breaks one cannot be saved."
      actions={
        !isReadOnly && (
          <Button icon={Plus} onClick={() => setOpen(rules.length)}>
            Add rule
          </Button>
        )
      }
    >
      <Table
        label="Validation rules"
        rows={[...rules.entries()]}
        keyOf={([at]) => at}
        empty={<p className="card line muted">None yet.</p>}
        columns={[
          {
            title: 'Rule',
            cell: ([at, rule]) =>
              isReadOnly ? (
                titleOf(rule, at)
              ) : (
                <button type="button" className="link" onClick={() => setOpen(at)}>
                  {titleOf(rule, at)}
                </button>
              ),
          },
          { title: 'Kind', cell: ([, { type }]) => RULE_TYPES[type] },
          {
            title: 'Effect',
            cell: ([, { active, severity = 'error' }]) =>
              active === false ? (
                <Badge>Off</Badge>
              ) : severity === 'error' ? (
                <Badge tone="danger">Refuses</Badge>
              ) : (
                <Badge tone="warning">Warns</Badge>
              ),
          },
          !isReadOnly && {
            title: 'Actions',
            kind: 'actions',
            cell: ([at, rule]) => (
              <Button
                variant="quiet"
                icon={Trash2}
                aria-label={`Remove ${titleOf(rule, at)}`}
                onClick={() => set(rules.toSpliced(at, 1))}
              />
            ),
          },
        ]}
      />
      {open !== undefined && (
        <RuleDialog
          object={body}
          at={open}
          onClose={() => setOpen(undefined)}
          onDone={(rule) => set(rules.toSpliced(open, 1, rule))}
        />
      )}
    </Section>
  );
}
