const MB = 1024 * 1024;

/** The sizes past which input is refused. */
export const LIMITS = {
  bodyBytes: 10 * MB,
  manifestBytes: 20 * MB,
  importBytes: 200 * MB,
  /** What a workbook unpacks to. Past `importBytes`, that is also at most so many times its size. */
  unpackedBytes: 1024 * MB,
  unpackedTimes: 50,
  /** One stored file. S3 takes no more in one request. */
  fileBytes: 5120 * MB,
  /** The chunks of one upload, and their size unless its sender chooses one. */
  fileChunks: 2000,
  chunkBytes: 8 * MB,
  /** The uploads that no record has taken yet: how many one user has, and the size of an organization's. */
  waitingFiles: 1000,
  waitingBytes: 20_480 * MB,
  /** What strangers upload through public forms: the size of one file, and what an organization takes in a day. */
  formFileBytes: 10 * MB,
  formFilesDaily: 2000,
  formBytesDaily: 1024 * MB,
  /** The imports that one process has under way. Under a wall, an organization gets half. */
  importsAtOnce: 4,
  /** The same for exports. */
  exportsAtOnce: 32,
  /** The live streams that one organization has open on one process. */
  streamsAtOnce: 5000,
  jsonDepth: 64,
  jsonKeys: 50_000,
  filterConditions: 200,
  filterValues: 10_000,
  searchLength: 1000,
  sortFields: 10,
  /** What one query puts in natural order. */
  naturalRecords: 1_000_000,
  naturalGroups: 100_000,
  records: 1000,
  /** The dimensions of a dataset, and its measures. */
  datasetMembers: 200,
  /** The groups that a query of a dataset works out, the rows that it answers with, and the date buckets that it lists. */
  datasetGroups: 100_000,
  datasetRows: 10_000,
  datasetPeriods: 2000,
  /** Its groups, times the measures that it reads and the inputs of those that are derived. */
  datasetFigures: 500_000,
  /** What one such query's SQL has: passes through the table, operators and values, and years with the offsets of a time zone. */
  groupPasses: 50,
  groupParts: 40_000,
  zonedYears: 300,
  /** Its columns. PostgreSQL takes 1,664. */
  groupColumns: 1000,
  /** The widgets of a dashboard, and the blocks of a report. */
  widgets: 100,
  dashboardFilters: 20,
  expandDepth: 3,
  /** The managers above one member, and the units above one unit. */
  hierarchyLevels: 200,
  sharesPerRecord: 1000,
  /** Of one request for approval: its approvers, its outputs, the lines of its trail, and the characters of a comment. */
  approvers: 200,
  decisionOutputs: 20,
  approvalTrail: 500,
  approvalComment: 2000,
  /** The lookups that one path follows, and the values that a record reads through lookups. */
  pathHops: 3,
  pathValues: 100,
  /** The operators and values in the SQL of one formula or roll-up, and in that of a whole query. */
  formulaParts: 3000,
  queryParts: 20_000,
  /** A page ends with the last record that fits in this. */
  pageBytes: 16 * MB,
  answerBytes: 32 * MB,
  /** The largest answer that a repeat of a write gets again. */
  receiptBytes: 1 * MB,
  /** The records among which a conversion finds names. */
  namedRecords: 500_000,
  fieldsPerObject: 500,
  /** Under a wall: the fields that tenants may bring an object to by extensions, and the size of one tenant's objects. */
  tenantFields: 100,
  tenantSchemaBytes: MB / 2,
  itemsPerType: 20_000,
  /** The problems, or the warnings, that one answer lists. */
  issues: 1000,
  /** The locales whose texts an organization gets. */
  locales: 200,
  expressionLength: 4096,
  /** The JSON Schema of a validation rule, and how long one value may take to be held against it. */
  schemaLength: 20_000,
  schemaMs: 250,
  nameLength: 100,
  numberDigits: 15,
  /** How long a request may take to arrive. The largest import takes that long at half a megabit a second. */
  uploadMinutes: 60,
  /** The running time and the memory of a script, which is a body in the sandbox. */
  scriptMs: { usual: 500, most: 10_000 },
  scriptMb: { least: 16, usual: 64, most: 256 },
  scriptLines: 100,
  /** What a script may take together with those that it sets off. */
  scriptCalls: 2000,
  scriptRecords: 10_000,
  scriptTotalMs: 20_000,
  /** The running time of a function of the config inside a transaction, and that of a job. */
  functionMs: { usual: 10_000, most: 60_000 },
  jobMs: { usual: 300_000, most: 3_600_000 },
  /** The retries of a job or of a flow's try, and the wait before one. */
  retries: { most: 100, waitMs: 86_400_000 },
  /** The shortest interval of a schedule. */
  intervalMs: 1000,
  /** The records for each of which one invocation runs an action's script. It holds its transaction meanwhile. */
  actionRuns: 100,
  /** The runs of async hooks that follow from one. */
  hookFollowers: 1000,
  hookRetry: { maxRetries: 20, backoffMs: 3_600_000 },
  /** Hooks that set off hooks, flows that set off flows, and subflows. */
  chainDepth: 8,
  flowNodes: 500,
  /** The steps of a run between two calls. */
  flowSteps: 10_000,
  flowCalls: 5000,
  /** How often one run pauses, and for how many things an organization's runs wait. */
  flowPauses: 1000,
  openWaits: 1_000_000,
  flowBranches: 100,
  screenFields: 100,
  /** A run whose screen nobody answers for this long is cancelled. */
  screenDays: 30,
  /** For this long, the same answer without a `screenId` counts as a repeat, and not as that of the next screen. */
  screenRepeatMs: 60_000,
  /** What a run has read, past which it makes no further call. */
  flowBytes: 100 * MB,
  /** The records that one node updates or deletes. */
  flowMatches: 10_000,
  /** The runs that follow from one write, once a flow has set itself off. */
  flowRepeats: 1000,
  /** The characters of a mail's body, and of a notice's title, link and text in an inbox. */
  mailLength: 100_000,
  noticeTitle: 500,
  linkLength: 2000,
  noticeBody: 10_000,
  templateVariables: 100,
  /** What the notices of one transaction come to, over all their recipients. */
  noticesAtOnce: 50 * MB,
  inboxNotices: 1000,
  /** The streams of their inbox that one user has open on one process. */
  inboxStreams: 20,
  httpMs: 10_000,
  httpBytes: 1 * MB,
} as const;

/** The protocol version that this runtime speaks. */
export const PROTOCOL_VERSION = 18;

/** The protocol versions whose packages load. Older ones are converted on the way in. */
export const READABLE_PROTOCOLS = `17.x || ${PROTOCOL_VERSION}.x`;
