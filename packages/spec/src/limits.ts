const MB = 1024 * 1024;

/** The sizes past which input is refused. */
export const LIMITS = {
  bodyBytes: 10 * MB,
  manifestBytes: 20 * MB,
  jsonDepth: 64,
  filterConditions: 200,
  filterValues: 10_000,
  searchLength: 1000,
  sortFields: 10,
  records: 1000,
  expandDepth: 3,
  fieldsPerObject: 500,
  expressionLength: 4096,
  nameLength: 100,
  numberDigits: 15,
} as const;

/** The protocol version that this runtime speaks. */
export const PROTOCOL_VERSION = 18;

/** The protocol versions whose packages load. Older ones are converted on the way in. */
export const READABLE_PROTOCOLS = `17.x || ${PROTOCOL_VERSION}.x`;
