import type { ApprovalRequest, JsonObject } from '@objectsmith/spec';
import { useState, type ReactNode } from 'react';
import { USERS } from '../fields/model.js';
import { RecordField } from '../fields/record-field.js';
import { client } from '../server/client.js';
import { useAction } from '../server/use-action.js';
import { useWorkspace } from '../session/workspace.js';
import { memberOf } from '../text/json.js';
import { ActionDialog } from '../ui/action-dialog.js';
import { Field } from '../ui/field.js';
import { SelectField } from '../ui/select-field.js';
import { t } from '../words/t.js';
import { subjectOf } from './approval-queries.js';
import { OutputField } from './output-field.js';
import type { Verb } from './verbs.js';

interface Props {
  request: ApprovalRequest;
  verb: Verb;
  onClose: () => void;
}

/** Asks for a comment, and for what else a verb takes. */
export function VerbDialog({ request, verb: { name, label }, onClose }: Props): ReactNode {
  const { user, isAdmin } = useWorkspace();
  const { id, pending_approver_names: names, needs_admin: hasVacancy } = request;
  const [comment, setComment] = useState('');
  const [outputs, setOutputs] = useState<JsonObject>({});
  const [to, setTo] = useState('');
  const isAwaited = Object.hasOwn(names, user.id);
  const seats = [
    ...(hasVacancy && !isAwaited ? [{ value: '', label: t('The missing approver') }] : []),
    ...Object.entries(names).map(([value, name]) => ({ value, label: name })),
  ];
  const [from, setFrom] = useState(isAwaited ? user.id : (seats[0]?.value ?? ''));
  const action = useAction((): Promise<unknown> => {
    const { approvals } = client;
    if (name === 'comment') return approvals.comment(id, comment);
    if (name === 'approve') return approvals.approve(id, { comment, outputs });
    if (name === 'reassign') {
      return approvals.reassign(id, { comment, to, from: from || undefined });
    }
    return approvals[name](id, { comment });
  }, onClose);
  return (
    <ActionDialog
      title={subjectOf(request)}
      description={request.step_label}
      submitLabel={label}
      danger={name === 'reject'}
      isBlocked={name === 'reassign' ? to === '' : name === 'comment' && comment.trim() === ''}
      {...{ action, onClose }}
    >
      {name === 'approve' &&
        request.decision_output_defs.map((output) => (
          <OutputField
            key={output.key}
            output={output}
            value={memberOf(outputs, output.key) ?? null}
            onChange={(value) => setOutputs({ ...outputs, [output.key]: value })}
          />
        ))}
      {name === 'reassign' && isAdmin && seats.length > 1 && (
        <SelectField label={t('In place of')} choices={seats} value={from} onChange={setFrom} />
      )}
      {name === 'reassign' && (
        <RecordField
          label={t('New approver')}
          required
          object={USERS.name}
          value={to}
          onChange={setTo}
        />
      )}
      <Field label={t('approval::Comment')}>
        {(control) => (
          <textarea
            rows={3}
            maxLength={2000}
            value={comment}
            onChange={(event) => setComment(event.target.value)}
            {...control}
          />
        )}
      </Field>
    </ActionDialog>
  );
}
