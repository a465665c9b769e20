import { quoted } from '@objectsmith/cells';
import { parseJson, remember } from '@objectsmith/core';
import { isJsonObject, LIMITS, type Json, type JsonObject } from '@objectsmith/spec';
import type { Row } from './row-queue.js';
import { MAX_COLUMNS, type Table, type TextSource } from './table.js';
import { rowTooLarge, unreadable } from './unreadable.js';

const SHAPE = 'A JSON file is an array of objects, or one object on each line.';

const REMARK = /^(?:[#`]|\/(?!\*))/;

/** Whether text starts as a JSON file of records does. */
export function startsAsJson(text: string): boolean {
  const lines = text.slice(0, 4096).split(/[\r\n]/);
  const code = lines.filter((line) => !REMARK.test(line.trimStart())).join('');
  return /^\s*(?:\[\s*[{\]]|\{\s*["}])/.test(code);
}

/** A JSON file's rows. Each key is a column. */
export function jsonTable({ text, fieldOf }: TextSource): Table {
  const headers: string[] = [];
  const indexes = new Map<string, number>();
  let row = 0;

  function rowOf(record: JsonObject): Row {
    const cells: Row['cells'] = {};
    for (const [key, value] of Object.entries(record)) {
      cells[remember(indexes, key, () => headers.push(key) - 1)] = value;
      if (headers.length > MAX_COLUMNS) throw unreadable(`A file has at most ${MAX_COLUMNS} keys.`);
    }
    return { row: ++row, cells };
  }

  /** A saved answer of an API holds its records under one key. */
  function unwrap(record: JsonObject): JsonObject[] {
    const [list, ...others] = Object.entries(record).filter(
      ([key, value]) => Array.isArray(value) && value.every(isJsonObject) && !fieldOf(key),
    );
    const isWrapper = list && others.length === 0 && /^(records|rows|data|items)$/.test(list[0]);
    return isWrapper ? (list[1] as JsonObject[]) : [record];
  }

  async function* batches(): AsyncGenerator<Row[]> {
    const splitter = new ObjectSplitter();
    for await (const piece of text()) {
      yield splitter.take(piece).flatMap((source) => {
        const value: Json = parseJson(source, `Row ${row + 1}`, 'INVALID_REQUEST', 'text');
        const record = value as JsonObject;
        return (row === 0 && !splitter.isArray ? unwrap(record) : [record]).map(rowOf);
      });
    }
    splitter.end();
  }
  return { headers, batches: batches() };
}

/** Cuts JSON text into its outermost objects, so that each is parsed by itself. */
class ObjectSplitter {
  isArray = false;
  #count = 0;
  #closed = false;
  #depth = 0;
  #quoted = false;
  #escaped = false;
  #inRemark = false;
  #held = '';

  /** The objects that end in a piece of text. */
  take(piece: string): string[] {
    const objects: string[] = [];
    let start = 0;
    for (let at = 0; at < piece.length; at++) {
      const character = piece.charAt(at);
      if (this.#depth === 0) {
        start = at;
        this.#between(character, piece, at);
      } else if (this.#escaped) this.#escaped = false;
      else if (character === '"') this.#quoted = !this.#quoted;
      else if (this.#quoted) this.#escaped = character === '\\';
      else if (character === '{') this.#depth++;
      else if (character === '}' && --this.#depth === 0) {
        objects.push(this.#held + piece.slice(start, at + 1));
        this.#held = '';
      }
    }
    if (this.#depth > 0) this.#held += piece.slice(start);
    if (this.#held.length > LIMITS.bodyBytes) throw rowTooLarge(`Row ${this.#count}`);
    return objects;
  }

  end(): void {
    if (this.#depth > 0 || this.isArray !== this.#closed) {
      throw unreadable(`The file is cut off at row ${this.#count}, or a bracket is not closed.`);
    }
    if (!this.isArray && this.#count === 0) throw unreadable('The file is empty.');
  }

  #between(character: string, piece: string, at: number): void {
    // Between objects, a comment or a Markdown fence runs to the end of its line.
    this.#inRemark = this.#inRemark
      ? !/[\r\n]/.test(character)
      : REMARK.test(piece.slice(at, at + 2));
    if (this.#inRemark || /[\s,]/.test(character)) return;
    if (character === '{' && !this.#closed) [this.#depth, this.#count] = [1, this.#count + 1];
    else if (character === '[' && !this.isArray && this.#count === 0) this.isArray = true;
    else if (character === ']' && this.isArray && !this.#closed) this.#closed = true;
    else {
      const place = this.#count === 0 ? 'at the start' : `after row ${this.#count}`;
      throw unreadable(`Found ${quoted(piece.slice(at, at + 20))} ${place}. ${SHAPE}`);
    }
  }
}
