// What a dataset's figures should be, worked out record by record. It shares no code with the product.

const DAY = 86_400_000;
const formats = new Map();

export const shiftDay = (day, days) =>
  new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);

/** The day of a date, or of a moment in a zone. */
function dayIn(value, timeZone) {
  if (value === null || value.length === 10) return value;
  if (!formats.has(timeZone)) formats.set(timeZone, new Intl.DateTimeFormat('sv', { timeZone }));
  return formats.get(timeZone).format(new Date(value));
}

function bucket(day, unit) {
  if (day === null || unit === 'day') return day;
  if (unit === 'quarter') return `${day.slice(0, 4)}-Q${Math.ceil(day.slice(5, 7) / 3)}`;
  if (unit !== 'week') return day.slice(0, unit === 'year' ? 4 : 7);
  const thursday = shiftDay(day, 4 - (new Date(day).getUTCDay() || 7));
  let week = 1;
  while (shiftDay(thursday, -7 * week).slice(0, 4) === thursday.slice(0, 4)) week++;
  return `${thursday.slice(0, 4)}-W${String(week).padStart(2, '0')}`;
}

/** `firms` are those that the reader may see, by id. Every lookup on a path leads to one. */
export function datasetModel(dataset, deals, firms) {
  const holderOf = (deal, path) =>
    path
      .split('.')
      .slice(0, -1)
      .reduce((record, lookup) => record && firms.get(record[lookup]), deal);
  function valueOf(deal, path) {
    const value = holderOf(deal, path)?.[path.split('.').at(-1)] ?? null;
    return value === '' ? null : value;
  }
  const passes = (deal, filter = {}) =>
    Object.entries(filter).every(([path, test]) =>
      test?.$gt === undefined
        ? valueOf(deal, path) === test
        : (valueOf(deal, path) ?? -Infinity) > test.$gt,
    );

  function figure(name, group) {
    const { aggregate, field, filter, derived } = dataset.measures.find(
      (each) => each.name === name,
    );
    if (derived) {
      const [a, b] = derived.of.map((input) => figure(input, group));
      if (a === null || b === null) return null;
      if (derived.op === 'difference') return (Math.round(a * 100) - Math.round(b * 100)) / 100;
      return b === 0 ? null : Number((a / b).toPrecision(15)) + 0;
    }
    const counted = group.filter((deal) => passes(deal, filter));
    if (!field) return counted.length;
    const once = new Map(counted.map((deal) => [holderOf(deal, field), valueOf(deal, field)]));
    const values = [...once.values()].filter((value) => value !== null);
    if (aggregate === 'count') return values.length;
    if (aggregate === 'count_distinct') return new Set(values).size;
    const sum = () => values.reduce((cents, value) => cents + Math.round(value * 100), 0) / 100;
    if (aggregate === 'sum') return sum();
    if (values.length === 0) return null;
    if (aggregate === 'avg') return Number((sum() / values.length).toPrecision(15));
    return values.reduce((a, b) => (a < b === (aggregate === 'min') ? a : b));
  }

  /** By the JSON of a row's keys, its figures. `earlier` gives the day that a day of the earlier period stands for. */
  return (selection, dimensions, earlier) => {
    const {
      measures,
      runtimeFilter,
      dateGranularity,
      timezone = 'UTC',
      timeDimensions = [],
    } = selection;
    const [range] = timeDimensions;
    const fieldOf = (name) => dataset.dimensions.find((each) => each.name === name).field;
    const groups = new Map(dimensions.length === 0 ? [['[]', [[], []]]] : []);
    for (const [period, move] of [(day) => day, ...(earlier ? [earlier] : [])].entries()) {
      for (const deal of deals.filter(
        (each) => passes(each, dataset.filter) && passes(each, runtimeFilter),
      )) {
        const dayOf = (name) => {
          const day = dayIn(valueOf(deal, fieldOf(name)), timezone);
          return day && name === range?.dimension ? move(day) : day;
        };
        const day = range && dayOf(range.dimension);
        if (range && !(day && day >= range.dateRange[0] && day <= range.dateRange[1])) continue;
        let keys = [[]];
        for (const name of dimensions) {
          const isDate = dataset.dimensions.find((each) => each.name === name).type === 'date';
          const value = isDate
            ? bucket(dayOf(name), dateGranularity)
            : valueOf(deal, fieldOf(name));
          const members = Array.isArray(value)
            ? [...new Set(value.length > 0 ? value : [null])]
            : [value];
          keys = keys.flatMap((key) => members.map((member) => [...key, member]));
        }
        for (const key of keys.map((each) => JSON.stringify(each))) {
          if (!groups.has(key)) groups.set(key, [[], []]);
          groups.get(key)[period].push(deal);
        }
      }
    }
    return Object.fromEntries(
      [...groups].map(([key, [now, then]]) => [
        key,
        Object.fromEntries(
          measures.flatMap((name) => [
            [name, figure(name, now)],
            ...(earlier ? [[`${name}__compare`, figure(name, then)]] : []),
          ]),
        ),
      ]),
    );
  };
}
