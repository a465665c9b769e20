import type { TypeRules } from '@objectsmith/registry';
import type { ReportDefinition } from '@objectsmith/spec';
import { checkUses, useReferences } from './use-rules.js';
import { usesOfReport } from './uses.js';

export const reportRules: TypeRules<ReportDefinition> = {
  references: (report, others) => useReferences(usesOfReport(report), others()),
  check: (report, setting) => checkUses(usesOfReport(report), setting),
  isIdle: () => false,
  reach: () => undefined,
  ownRecords: null,
};
