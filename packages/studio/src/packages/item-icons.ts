import {
  AppWindow,
  Blocks,
  ChartColumn,
  FileJson,
  IdCard,
  Languages,
  LayoutDashboard,
  LayoutList,
  Mail,
  Send,
  Share2,
  ShieldCheck,
  Sigma,
  Sprout,
  Table2,
  Webhook,
  Workflow,
  Zap,
  type LucideIcon,
} from 'lucide-react';
import { memberOf } from '../text/json.js';

const ICONS: Record<string, LucideIcon> = {
  object: Table2,
  object_extension: Blocks,
  view: LayoutList,
  app: AppWindow,
  dataset: Sigma,
  report: ChartColumn,
  dashboard: LayoutDashboard,
  seed: Sprout,
  permission: ShieldCheck,
  position: IdCard,
  sharing_rule: Share2,
  hook: Webhook,
  flow: Workflow,
  action: Zap,
  webhook: Send,
  email_template: Mail,
  translation: Languages,
};

export function iconOf(type: string): LucideIcon {
  return memberOf(ICONS, type) ?? FileJson;
}
