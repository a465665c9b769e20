import type { JsonObject, ObjectDefinition, ValidationDefinition } from '@objectsmith/spec';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { use, useState, type ReactNode } from 'react';
import { fieldWords, WordsContext } from '../expressions/completions.js';
import { modelOf } from '../fields/model.js';
import { useContents } from '../packages/package-contents.js';
import { client } from '../server/client.js';
import { Button } from '../ui/button.js';
import { Checkbox } from '../ui/checkbox.js';
import { Dialog } from '../ui/dialog.js';
import { Failure } from '../ui/failure.js';
import { Notice } from '../ui/notice.js';
import { TextField } from '../ui/text-field.js';
import { useDebounced } from '../ui/use-debounced.js';
import { t } from '../words/t.js';
import { isBegun, RuleSettings } from './rule-settings.js';

interface Props {
  object: ObjectDefinition;
  /** The rule's place. One past the last adds a rule. */
  at: number;
  onDone: (rule: ValidationDefinition) => void;
  onClose: () => void;
}

export function RuleDialog({ object, at, onDone, onClose }: Props): ReactNode {
  const stored = object.validations?.[at];
  const [rule, setRule] = useState<ValidationDefinition>(
    stored ?? { type: 'script', condition: '' },
  );
  const model = modelOf(object);
  const { severity = 'error', message = '' } = rule;
  return (
    <Dialog
      wide
      title={stored ? t('Edit the rule') : t('Add a rule')}
      onClose={onClose}
      onSubmit={() => {
        onDone(rule);
        onClose();
      }}
      actions={
        <Button type="submit" variant="primary">
          {stored ? t('Apply') : t('Add')}
        </Button>
      }
    >
      <WordsContext
        value={[
          ...use(WordsContext),
          ...fieldWords(model, 'previous.', (label) => t('{label}, before this save', { label })),
        ]}
      >
        <RuleSettings model={model} rule={rule} onChange={setRule} />
      </WordsContext>
      <TextField
        label={t('Message')}
        hint={t('What the user is told.')}
        value={message}
        onChange={(text) => setRule({ ...rule, message: text || undefined })}
      />
      <div className="row loose">
        <Checkbox
          checked={severity !== 'error'}
          onChange={(warns) => setRule({ ...rule, severity: warns ? 'warning' : undefined })}
        >
          {t('Only warn, and save all the same')}
        </Checkbox>
        <Checkbox
          checked={rule.active === false}
          onChange={(isOff) => setRule({ ...rule, active: isOff ? false : undefined })}
        >
          {t('Switched off')}
        </Checkbox>
      </div>
      <Verdict object={object} rule={rule} />
    </Dialog>
  );
}

/** What the server makes of a rule, while it is typed. */
function Verdict({
  object,
  rule,
}: {
  object: ObjectDefinition;
  rule: ValidationDefinition;
}): ReactNode {
  const { id } = useContents();
  const settled = useDebounced(rule);
  const { data: faults, error } = useQuery({
    queryKey: ['rule-faults', object.name, settled],
    async queryFn() {
      const body = { ...object, validations: [settled] } as unknown as JsonObject;
      const { problems } = await client.plan.saveMetaItem({
        type: 'object',
        name: object.name,
        query: { package: id },
        body,
      });
      return problems
        .filter(({ path }) => path.startsWith('validations.'))
        .map((problem) => problem.message);
    },
    enabled: isBegun(settled),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  if (error) return <Failure error={error} />;
  if (!faults || !isBegun(rule)) {
    return <p className="muted">{t('The rule is checked as you type.')}</p>;
  }
  return (
    <div role="status">
      {faults.length > 0 ? (
        <Notice tone="warning">{faults.join(' ')}</Notice>
      ) : (
        <Notice tone="good" title={t('The rule is sound')}>
          {rule.message &&
            ((rule.severity ?? 'error') === 'error'
              ? t('A save that breaks it is refused with “{message}”', { message: rule.message })
              : t('A save that breaks it goes through with “{message}”', {
                  message: rule.message,
                }))}
        </Notice>
      )}
    </div>
  );
}
