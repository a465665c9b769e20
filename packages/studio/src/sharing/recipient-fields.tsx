import type { Recipient } from '@objectsmith/spec';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { TEAM_KIND, UNIT_KIND } from '../chart/groups.js';
import { USERS, type Model } from '../fields/model.js';
import { choicesOf, fieldAt, offeredFields } from '../fields/paths.js';
import { RecordField } from '../fields/record-field.js';
import { useContents } from '../packages/package-contents.js';
import { listItems } from '../server/metadata-queries.js';
import { messageOf } from '../server/refusals.js';
import { labelOf } from '../text/words.js';
import { SelectField } from '../ui/select-field.js';
import type { Choice } from '../ui/select.js';
import { t } from '../words/t.js';
import { GroupField } from './group-field.js';

const TYPES: readonly Choice<Recipient['type']>[] = [
  { value: 'team', label: t('A team') },
  { value: 'business_unit', label: t('A business unit') },
  { value: 'unit_and_subordinates', label: t('A business unit and those below it') },
  { value: 'position', label: t('Those who hold a position') },
  { value: 'user', label: t('One person') },
  { value: 'field', label: t('Those whom the record names') },
];

const UNIT_TYPES = ['business_unit', 'unit_and_subordinates'];

interface Props {
  model: Model;
  recipient: Recipient;
  onChange: (recipient: Recipient) => void;
}

/** Whom a rule shares with. */
export function RecipientFields({ model, recipient, onChange }: Props): ReactNode {
  const { type, value } = recipient;
  const bound = { value, onChange: (next: string): void => onChange({ type, value: next }) };
  const keepsValue = (next: string): boolean =>
    [type, next].every((each) => UNIT_TYPES.includes(each));
  // A rule may name a longer path than those on offer.
  const offered = [...offeredFields(model), fieldAt(model, value) ?? []].flat();
  const named = [...new Map(offered.map((field) => [field.name, field])).values()].filter(
    (field) => field.reference === USERS.name && !field.isVirtual,
  );
  const unit = <GroupField kind={UNIT_KIND} {...bound} />;
  const controls: Record<Recipient['type'], ReactNode> = {
    team: <GroupField kind={TEAM_KIND} {...bound} />,
    business_unit: unit,
    unit_and_subordinates: unit,
    position: <PositionField {...bound} />,
    user: <RecordField label={t('Person')} required object={USERS.name} {...bound} />,
    field: (
      <SelectField label={t('Named in')} required none="" choices={choicesOf(named)} {...bound} />
    ),
  };
  return (
    <>
      <SelectField
        label={t('Share with')}
        choices={TYPES}
        value={type}
        onChange={(next) => onChange({ type: next, value: keepsValue(next) ? value : '' })}
      />
      {controls[type]}
    </>
  );
}

export function PositionField(bound: {
  label?: string;
  required?: boolean;
  value: string;
  onChange: (name: string) => void;
}): ReactNode {
  const drafted = useContents().entries.filter(({ type }) => type === 'position');
  const { data = [], error } = useQuery({
    queryKey: ['catalog', 'position'],
    queryFn: () => listItems('position'),
  });
  const labels = new Map([...drafted, ...data].map((each) => [each.name, labelOf(each)]));
  return (
    <SelectField
      label={t('Position')}
      required
      none=""
      error={error ? messageOf(error) : undefined}
      choices={[...labels].map(([value, label]) => ({ value, label }))}
      {...bound}
    />
  );
}
