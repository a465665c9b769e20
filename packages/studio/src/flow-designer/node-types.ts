import type { NodeType } from '@objectsmith/spec';
import { CircleStop, GitBranch, Play } from 'lucide-react';
import { t } from '../words/t.js';
import { choice, type NodeView } from './setting.js';
import { APPROVAL_VIEWS } from './views/approval-views.js';
import { CONTROL_VIEWS } from './views/control-views.js';
import { OUTWARD_VIEWS } from './views/outward-views.js';
import { RECORD_VIEWS } from './views/record-views.js';
import { SCREEN_VIEW } from './views/screen-view.js';

/** In the order of the menu. */
export const NODE_VIEWS: Record<NodeType, NodeView> = {
  start: { label: t('node::Start'), Icon: Play, initial: {}, settings: [] },
  decision: { label: t('Decision'), Icon: GitBranch, initial: {}, settings: [] },
  ...RECORD_VIEWS,
  screen: SCREEN_VIEW,
  ...APPROVAL_VIEWS,
  ...OUTWARD_VIEWS,
  ...CONTROL_VIEWS,
  end: {
    label: t('node::End'),
    Icon: CircleStop,
    initial: {},
    settings: [
      {
        key: 'outcome',
        label: t('Outcome'),
        input: choice({ completed: t('The run is complete'), refused: t('The run fails') }),
      },
      { key: 'message', label: t('Message'), input: 'template' },
    ],
  },
};
