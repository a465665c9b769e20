import { fieldTraits, type JsonObject } from '@objectsmith/spec';
import { Stamp, Undo2 } from 'lucide-react';
import { USERS, type Field } from '../../fields/model.js';
import { t } from '../../words/t.js';
import { choice, freeName, type Input, type NodeView, type Setting } from '../setting.js';

const namesUsers = ({ reference }: Field): boolean => reference === USERS.name;

/** The kind of approver that a new one starts as. */
const PERSON = 'user';

const VALUES: [type: string, label: string, input: Input][] = [
  ['manager', t('The manager of'), { kind: 'field', fits: namesUsers, none: t('Owner') }],
  [PERSON, t('Person'), 'person'],
  ['position', t('Position'), 'position'],
  ['team', t('Team'), 'team'],
  ['department', t('Business unit'), 'unit'],
  [
    'org_membership_level',
    t('Role'),
    choice({ '': '', owner: t('Owner'), admin: t('Admin'), member: t('Member') }),
  ],
  ['field', t('Named in'), { kind: 'field', fits: namesUsers }],
  ['expression', t('Expression'), 'condition'],
];

const APPROVER: Setting[] = [
  {
    key: 'type',
    label: t('Who'),
    input: choice({
      manager: t('A manager'),
      user: t('One person'),
      position: t('Those who hold a position'),
      team: t('A team'),
      department: t('A business unit and those below it'),
      org_membership_level: t('Those who have a role'),
      field: t('Those whom the record names'),
      expression: t('Those whom an expression gives'),
    }),
    clears: ['value', 'resolveAs'],
  },
  ...VALUES.map(([type, label, input]) => ({
    key: 'value',
    label,
    input,
    appliesTo: (approver: JsonObject) => approver.type === type,
  })),
  {
    key: 'group',
    label: t('Group'),
    input: 'words',
    hint: t('Only where each group has to approve.'),
  },
];

const ANSWER: Setting[] = [
  { key: 'label', label: t('Label'), input: 'words' },
  { key: 'key', label: t('Keep the answer as'), input: 'text' },
  {
    key: 'type',
    label: t('Type'),
    input: choice({
      text: t('Text'),
      user: t('Person'),
      position: t('Position'),
      team: t('Team'),
      department: t('Business unit'),
    }),
  },
  { key: 'multiple', label: t('Several'), input: 'flag' },
  { key: 'required', label: t('Required'), input: 'flag' },
];

const ESCALATION: Setting[] = [
  { key: 'timeoutHours', label: t('Time to decide'), input: 'hours' },
  {
    key: 'action',
    label: t('After that'),
    input: choice({
      notify: t('Send a reminder'),
      reassign: t('Hand it on'),
      auto_approve: t('Approve it'),
      auto_reject: t('Reject it'),
    }),
  },
  { key: 'escalateTo', label: t('Escalate to'), input: 'position' },
  { key: 'notifySubmitter', label: t('Tell the submitter'), input: 'flagOn' },
];

export const APPROVAL_VIEWS = {
  approval: {
    label: t('Ask for approval'),
    Icon: Stamp,
    initial: { approvers: [{ type: 'manager' }] },
    outcomes: {
      approve: t('If it is approved'),
      reject: t('If it is rejected'),
      revise: t('If it is sent back'),
    },
    settings: [
      {
        key: 'approvers',
        label: t('Approvers'),
        input: {
          kind: 'list',
          settings: APPROVER,
          initial: () => ({ type: PERSON }),
          addLabel: t('Add an approver'),
        },
      },
      {
        key: 'behavior',
        label: t('It is decided by'),
        input: choice({
          first_response: t('The first to answer'),
          unanimous: t('All of them'),
          quorum: t('A number of them'),
          per_group: t('A number in each group'),
        }),
        clears: ['minApprovals'],
      },
      {
        key: 'minApprovals',
        label: t('Approvals needed'),
        input: 'count',
        appliesTo: ({ behavior }) => behavior === 'quorum' || behavior === 'per_group',
      },
      {
        key: 'onEmptyApprovers',
        label: t('If there is no approver'),
        input: choice({
          admin_rescue: t('An admin decides'),
          fail: t('The run fails'),
          auto_approve: t('Approve it'),
        }),
      },
      { key: 'lockRecord', label: t('Lock the record meanwhile'), input: 'flagOn' },
      { key: 'allowSelfApproval', label: t('Submitters may approve their own'), input: 'flag' },
      {
        key: 'approvalStatusField',
        label: t('Show its status in'),
        input: {
          kind: 'field',
          fits: (field) => !field.isVirtual && (fieldTraits(field).isText || !!field.options),
        },
      },
      { key: 'maxRevisions', label: t('Most times that it is sent back'), input: 'count' },
      {
        key: 'decisionOutputs',
        label: t('Questions'),
        input: {
          kind: 'list',
          settings: ANSWER,
          initial: (outputs) => ({ key: freeName(outputs, 'key', 'answer') }),
          addLabel: t('Add a question'),
          fromText: (key) => ({ key }),
        },
      },
      {
        key: 'escalation',
        label: t('Escalate if nobody decides'),
        input: { kind: 'group', settings: ESCALATION, initial: { timeoutHours: 48 } },
      },
    ],
  },
  approval_revise: {
    label: t('Wait for a revision'),
    Icon: Undo2,
    initial: {},
    outcomes: { resubmit: t('If it is submitted again') },
    settings: [],
  },
} satisfies Record<string, NodeView>;
