import { t } from '../words/t.js';

/** What the graph's library says to a screen reader, and on its buttons. */
export const GRAPH_WORDS = {
  'node.a11yDescription.default': t('Press Enter or Space to select a step.'),
  'node.a11yDescription.keyboardDisabled': t('Press Enter or Space to select a step.'),
  'node.a11yDescription.ariaLiveMessage': ({ x, y }: Record<'x' | 'y', number>): string =>
    t('The step is now at x: {x}, y: {y}', { x, y }),
  'controls.ariaLabel': t('Control Panel'),
  'controls.zoomIn.ariaLabel': t('Zoom In'),
  'controls.zoomOut.ariaLabel': t('Zoom Out'),
  'controls.fitView.ariaLabel': t('Fit View'),
  'handle.ariaLabel': t('Handle'),
};
