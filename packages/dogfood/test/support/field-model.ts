// The model knows nothing of columns. A field is an identity that keeps its values through renames,
// conversions and removals. A state says which identity stands under which name, and how it is defined.

export const ROWS = [0, 1, 2];

const entriesOf = (state) => Object.entries(state ?? {}).map(([name, keys]) => ({ name, ...keys }));
const stored = (state) => entriesOf(state).filter(({ type }) => type !== 'formula');
const asText = (value) => (value === null ? null : String(value));

export class FieldModel {
  /** Name to `{id, type, reads, unique, renamedFrom}`; null while the package is uninstalled. */
  state = {};
  /** For each identity, its values by row, as text. */
  values = [];
  /**
   * For each identity that an expression has written, and each row: what an undo may bring back. That is
   * what people `typed`, and what the field has `shown` since the row was last written.
   */
  undoable = new Map();
  /** The numbers that each autonumber has given. */
  given = new Map();
  /** Identities that are not in service, most recently retired last. */
  retired = [];
  /** Each with its `state`, and with the `left` values and `writes` that the next one found. */
  commits = [];
  writes = ROWS.map(() => 0);
  #typed = [];
  #lastLive;

  /** An `isShipped` package is pushed version by version. The other kind is edited in place. */
  constructor(run, isShipped) {
    [this.id, this.object, this.isShipped] = [`com.test.model${run}`, `model${run}`, isShipped];
    this.versions = 0;
  }

  newField(keys, values = ROWS.map(() => null)) {
    this.#typed.push(values.map((value) => [value]));
    return { ...keys, id: this.values.push([...values]) - 1 };
  }

  /** The object of a state. Each field's label is its identity, so that a served object can be read back. */
  item(state) {
    const fields = entriesOf(state).map(({ name, id, reads, ...keys }) => {
      const input = entriesOf(state).find((other) => other.id === reads);
      return [name, { ...keys, label: String(id), expression: input && `string(${input.name})` }];
    });
    return { name: this.object, fields: Object.fromEntries(fields) };
  }

  stateOf({ fields }) {
    return Object.fromEntries(
      Object.entries(fields).map(([name, { label, expression, ...keys }]) => {
        const reads = expression && Number(fields[/\((\w+)\)/.exec(expression)[1]].label);
        return [name, { ...keys, id: Number(label), reads }];
      }),
    );
  }

  manifest(state, version) {
    return { id: this.id, version: `1.0.${version}`, objects: [this.item(state)] };
  }

  /** What a field shows in a row, as text. */
  shown({ id, reads }, row, state = this.state) {
    const input = entriesOf(state).find((other) => other.id === reads);
    return input ? this.shown(input, row, state) : this.values[id][row];
  }

  /** Whether a field is another, or reads it by way of any others. */
  dependsOn(field, id) {
    const input = entriesOf(this.state).find((other) => other.id === field.reads);
    return field.id === id || (input !== undefined && this.dependsOn(input, id));
  }

  isRead({ id }) {
    return entriesOf(this.state).some(({ reads }) => reads === id);
  }

  /** Whether the values fit a state's types. */
  fits(state) {
    return stored(state).every(
      ({ id, type }) => type !== 'number' || !this.values[id].some((value) => isNaN(value)),
    );
  }

  write({ id }, row, value) {
    this.values[id][row] = asText(value);
    this.#typed[id][row].push(asText(value));
    this.writes[row]++;
    for (const rows of this.undoable.values()) rows[row] = [];
    this.#settle();
  }

  /** The values that an undo may leave in a field that an expression has written. */
  candidates({ id }, row) {
    return [...this.#typed[id][row], ...this.undoable.get(id)[row], this.values[id][row]];
  }

  /** Takes a value that an undo chose. One that differs from the expression's is somebody's from then on. */
  adopt({ id }, row, value) {
    if (value !== this.values[id][row]) this.#typed[id][row].push(value);
    this.values[id][row] = value;
  }

  markComputed({ id }) {
    if (!this.undoable.has(id)) {
      this.undoable.set(
        id,
        this.values[id].map((value) => [value]),
      );
    }
  }

  enter(state, commitId, more = {}) {
    const last = this.state ?? this.#lastLive;
    const staying = new Set(stored(state ?? last).map(({ id }) => id));
    this.retired = [...this.retired, ...stored(last)].filter(({ id }) => !staying.has(id));
    if (commitId) {
      Object.assign(this.commits.at(-1) ?? {}, {
        left: structuredClone(this.values),
        writes: [...this.writes],
      });
      this.commits.push({ commitId, state, ...more });
    }
    [this.state, this.#lastLive] = [state, state ?? last];
    this.#settle();
  }

  #settle() {
    for (const field of entriesOf(this.state)) {
      if (field.reads !== undefined) {
        this.markComputed(field);
        this.values[field.id] = ROWS.map((row) => this.shown(field, row));
      }
      for (const row of ROWS) this.undoable.get(field.id)?.[row].push(this.values[field.id][row]);
    }
  }
}
