import { useState, type ReactNode } from 'react';
import { fieldWords, pathWords, WordsContext } from '../expressions/completions.js';
import { ExpressionField } from '../expressions/expression-input.js';
import type { Model } from '../fields/model.js';
import { choicesOf, fieldAt } from '../fields/paths.js';
import { ConditionFields, conditionOn, filterable } from '../records/list/condition-fields.js';
import { isComplete } from '../records/list/conditions.js';
import { AddSelect } from '../ui/add-select.js';
import { Button } from '../ui/button.js';
import { OrderedList } from '../ui/ordered-list.js';
import { Section } from '../ui/section.js';
import { Select } from '../ui/select.js';
import { t } from '../words/t.js';
import {
  criteriaIn,
  ruleOperatorsFor,
  sourceOfCriteria,
  type Criteria,
} from './condition-source.js';

const JOINERS = [
  { value: '&&', label: t('Records that meet all of these') },
  { value: '||', label: t('Records that meet any of these') },
] as const;

interface Props {
  model: Model;
  source: string;
  onChange: (source: string) => void;
}

/** A rule's condition, as a list of fields and values. One that does not fit that is edited as an expression. */
export function CriteriaEditor({ model, source, onChange }: Props): ReactNode {
  const criteria = criteriaIn(source, model);
  const [isTyping, setTyping] = useState(criteria === undefined);
  return (
    <Section
      title={t('Which {objects}', { objects: model.pluralLabel })}
      actions={
        <Button variant="quiet" disabled={!criteria} onClick={() => setTyping(!isTyping)}>
          {isTyping ? t('Edit as a list') : t('Edit as an expression')}
        </Button>
      }
    >
      {criteria && !isTyping ? (
        <Conditions
          model={model}
          criteria={criteria}
          onChange={(next) => onChange(sourceOfCriteria(next, model))}
        />
      ) : (
        <WordsContext value={[...fieldWords(model, 'record.'), ...pathWords(model)]}>
          <ExpressionField
            label={t('Condition')}
            required
            hint={t('The records for which this is true are shared.')}
            value={source}
            onChange={(text) => {
              setTyping(true);
              onChange(text);
            }}
          />
        </WordsContext>
      )}
    </Section>
  );
}

interface ListProps {
  model: Model;
  criteria: Criteria;
  onChange: (criteria: Criteria) => void;
}

function Conditions({ model, criteria, onChange }: ListProps): ReactNode {
  const { joiner, conditions } = criteria;
  const fields = filterable(model, ruleOperatorsFor);
  return (
    <>
      {conditions.length === 0 && (
        <p className="muted">
          {t('All {objects}. Add a condition to share only some.', { objects: model.pluralLabel })}
        </p>
      )}
      {conditions.length > 1 && (
        <Select
          aria-label={t('How the conditions combine')}
          choices={JOINERS}
          value={joiner}
          onChange={(next) => onChange({ conditions, joiner: next })}
        />
      )}
      <OrderedList
        isUnordered
        label={t('Conditions')}
        members={conditions}
        nameOf={({ field }) =>
          t('the condition on {field}', { field: fieldAt(model, field)?.label ?? field })
        }
        onChange={(next) => onChange({ joiner, conditions: next })}
      >
        {(condition, change, at) => (
          // The inputs keep their own text, so they start afresh when the rows shift.
          <div key={`${at} of ${conditions.length}`} className="fields tight">
            <ConditionFields {...{ model, condition }} offer={ruleOperatorsFor} onChange={change} />
          </div>
        )}
      </OrderedList>
      {!conditions.every(isComplete) && (
        <p className="hint">{t('Give each condition a value before you publish.')}</p>
      )}
      <AddSelect
        label={t('Add a condition')}
        choices={choicesOf(fields)}
        onAdd={(name) => {
          const chosen = fields.filter((field) => field.name === name);
          const added = chosen.map((field) => conditionOn(field, ruleOperatorsFor));
          onChange({ joiner, conditions: [...conditions, ...added] });
        }}
      />
    </>
  );
}
