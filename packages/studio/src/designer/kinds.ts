import type { FieldKind } from '@objectsmith/spec';
import {
  Braces,
  Calendar,
  CalendarClock,
  Clock,
  Hash,
  Link2,
  List,
  Sigma,
  SquareFunction,
  ToggleLeft,
  Type,
  type LucideIcon,
} from 'lucide-react';

/** How each kind of field is shown, and where its types are listed. */
export const KINDS: Record<FieldKind, { group: string; Icon: LucideIcon }> = {
  text: { group: 'Text', Icon: Type },
  number: { group: 'Numbers', Icon: Hash },
  boolean: { group: 'Choices', Icon: ToggleLeft },
  option: { group: 'Choices', Icon: List },
  date: { group: 'Dates and times', Icon: Calendar },
  datetime: { group: 'Dates and times', Icon: CalendarClock },
  time: { group: 'Dates and times', Icon: Clock },
  reference: { group: 'Relations', Icon: Link2 },
  json: { group: 'Structured', Icon: Braces },
  formula: { group: 'Computed', Icon: SquareFunction },
  summary: { group: 'Computed', Icon: Sigma },
};
