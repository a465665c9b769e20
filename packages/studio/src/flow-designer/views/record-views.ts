import { FilePen, FilePlus, FileSearch, FileX } from 'lucide-react';
import { t } from '../../words/t.js';
import { OUTPUT, type NodeView, type Setting } from '../setting.js';

export const OBJECT: Setting = { key: 'objectName', label: t('Object'), input: 'object' };
export const FILTER: Setting = { key: 'filter', label: t('Where'), input: 'filter' };
const FIELDS: Setting = { key: 'fields', label: t('Values'), input: 'fields' };
const MULTI: Setting = { key: 'multi', label: t('Every match, not only one'), input: 'flag' };

/** The steps that work on records. */
export const RECORD_VIEWS = {
  get_record: {
    label: t('Find records'),
    Icon: FileSearch,
    initial: {},
    settings: [OBJECT, FILTER, MULTI, OUTPUT],
  },
  create_record: {
    label: t('Create a record'),
    Icon: FilePlus,
    initial: { fields: {} },
    settings: [OBJECT, FIELDS, OUTPUT],
  },
  update_record: {
    label: t('Update records'),
    Icon: FilePen,
    initial: { filter: {}, fields: {} },
    settings: [OBJECT, FILTER, FIELDS, MULTI],
  },
  delete_record: {
    label: t('Delete records'),
    Icon: FileX,
    initial: { filter: {} },
    settings: [OBJECT, FILTER, MULTI],
  },
} satisfies Record<string, NodeView>;
