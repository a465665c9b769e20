import type { ObjectDefinition, ValidationDefinition } from '@objectsmith/spec';
import { Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { DesignerProps } from '../editors/designer-props.js';
import { humanize } from '../text/words.js';
import { Badge } from '../ui/badge.js';
import { Button } from '../ui/button.js';
import { Section } from '../ui/section.js';
import { Table } from '../ui/table.js';
import { t } from '../words/t.js';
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
    message ?? (name === undefined ? t('Rule {number}', { number: at + 1 }) : humanize(name));
  return (
    <Section
      title={t('Validation rules')}
      description={t('A record that breaks one cannot be saved.')}
      actions={
        !isReadOnly && (
          <Button icon={Plus} onClick={() => setOpen(rules.length)}>
            {t('Add rule')}
          </Button>
        )
      }
    >
      <Table
        label={t('Validation rules')}
        rows={[...rules.entries()]}
        keyOf={([at]) => at}
        empty={<p className="card line muted">{t('None yet.')}</p>}
        columns={[
          {
            title: t('Rule'),
            cell: ([at, rule]) =>
              isReadOnly ? (
                titleOf(rule, at)
              ) : (
                <button type="button" className="link" onClick={() => setOpen(at)}>
                  {titleOf(rule, at)}
                </button>
              ),
          },
          { title: t('Kind'), cell: ([, { type }]) => RULE_TYPES[type] },
          {
            title: t('Effect'),
            cell: ([, { active, severity = 'error' }]) =>
              active === false ? (
                <Badge>{t('Off')}</Badge>
              ) : severity === 'error' ? (
                <Badge tone="danger">{t('Refuses')}</Badge>
              ) : (
                <Badge tone="warning">{t('Warns')}</Badge>
              ),
          },
          !isReadOnly && {
            title: t('Actions'),
            kind: 'actions',
            cell: ([at, rule]) => (
              <Button
                variant="quiet"
                icon={Trash2}
                aria-label={t('Remove {title}', { title: titleOf(rule, at) })}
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
