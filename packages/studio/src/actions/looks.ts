import type { ActionDefinition, Json } from '@objectsmith/spec';
import {
  Archive,
  ArrowRight,
  ArrowRightLeft,
  ArrowUp,
  Ban,
  Bell,
  Calendar,
  Check,
  CircleCheck,
  CircleX,
  Clock,
  Copy,
  Download,
  ExternalLink,
  FileText,
  Flag,
  Link,
  Lock,
  Mail,
  MapPin,
  Merge,
  MessageSquare,
  Pencil,
  Phone,
  Play,
  Plus,
  Printer,
  RefreshCw,
  RotateCcw,
  Search,
  Send,
  Star,
  Tag,
  Trash2,
  TriangleAlert,
  Upload,
  User,
  UserCheck,
  UserPlus,
  Users,
  X,
  Zap,
  type LucideIcon,
} from 'lucide-react';
import { asText, isObject, memberOf } from '../text/json.js';
import { labelOf } from '../text/words.js';
import { LANGUAGE } from '../words/language.js';

/** By Lucide's names. The whole set would be larger than Studio. */
export const ICONS: Record<string, LucideIcon> = {
  'alert-triangle': TriangleAlert,
  archive: Archive,
  'arrow-right': ArrowRight,
  'arrow-right-left': ArrowRightLeft,
  'arrow-up': ArrowUp,
  ban: Ban,
  bell: Bell,
  calendar: Calendar,
  check: Check,
  'check-circle': CircleCheck,
  clock: Clock,
  copy: Copy,
  download: Download,
  'external-link': ExternalLink,
  'file-text': FileText,
  flag: Flag,
  link: Link,
  lock: Lock,
  mail: Mail,
  'map-pin': MapPin,
  merge: Merge,
  'message-square': MessageSquare,
  pencil: Pencil,
  phone: Phone,
  play: Play,
  plus: Plus,
  printer: Printer,
  'refresh-cw': RefreshCw,
  'rotate-ccw': RotateCcw,
  search: Search,
  send: Send,
  star: Star,
  tag: Tag,
  trash: Trash2,
  upload: Upload,
  user: User,
  'user-check': UserCheck,
  'user-plus': UserPlus,
  users: Users,
  x: X,
  'x-circle': CircleX,
  zap: Zap,
};

const VARIANTS: Record<string, Looks['variant']> = {
  primary: 'primary',
  danger: 'danger',
  ghost: 'quiet',
  link: 'quiet',
};

/** How an action's button looks. */
export interface Looks {
  label: string;
  icon: LucideIcon | undefined;
  variant: 'primary' | 'danger' | 'quiet' | undefined;
}

export function looksOf({ name, label, icon, variant }: ActionDefinition): Looks {
  return {
    label: labelOf({ name: name.replace(/\..*/, ''), label: textOf(label) }),
    icon: memberOf(ICONS, asText(icon)),
    variant: memberOf(VARIANTS, asText(variant)),
  };
}

/** One of an action's texts. A package may give it in several languages. */
export function textOf(text: Json | undefined): string {
  return asText(isObject(text) ? (text[LANGUAGE] ?? text.en ?? Object.values(text)[0]) : text);
}
