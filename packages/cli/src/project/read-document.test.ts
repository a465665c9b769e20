import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { readDocument } from './read-document.js';

function read(name, content) {
  const folder = mkdtempSync(join(tmpdir(), 'objectsmith-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), content);
  return readDocument(join(folder, name));
}

const TEXTS = {
  'a.json': '{\n  "name": "Café €",\n  "list": [1]\n}\n',
  'a.yaml': 'name: Café €\nlist:\n  - 1\n',
};
const SAVED = {
  'with a byte order mark': (text) => `\ufeff${text}`,
  'with CRLF': (text) => text.replaceAll('\n', '\r\n'),
  'with CR': (text) => text.replaceAll('\n', '\r'),
  'as UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'as big-endian UTF-16 without a mark': (text) => Buffer.from(text, 'utf16le').swap16(),
  'as Windows-1252': (text) => Buffer.from(text.replace('€', '\x80'), 'latin1'),
};

it.each(Object.keys(SAVED))('reads JSON and YAML saved %s', (how) => {
  for (const [name, text] of Object.entries(TEXTS)) {
    expect(read(name, SAVED[how](text))).toEqual({ name: 'Café €', list: [1] });
  }
});

it('lets comments and trailing commas through in JSON, and keeps dates and merges in YAML', () => {
  expect(read('a.json', '// note\n{ "a": [1,], /* note */ }')).toEqual({ a: [1] });
  expect(read('a.yml', 'a: &base { day: 2024-03-10 }\nb: { <<: *base, no: no }')).toEqual({
    a: { day: '2024-03-10' },
    b: { day: '2024-03-10', no: 'no' },
  });
});

it.each([
  ['a.json', '{\n  "a": 1\n  "b": 2\n}', 'a.json:3:3: Comma expected, at "b"'],
  ['a.json', '{\n  "a": 1,\n  "a": 2\n}', 'a.json:3:3: The key "a" stands twice.'],
  ['a.json', '{\n  “a”: 1\n}', 'a.json:2:3: Invalid symbol, at “a”'],
  ['a.json', ' \n', 'a.json:1:1: The file is empty.'],
  ['a.yaml', 'a:\n\tb: 1', 'a.yaml:2:1: Tabs are not allowed'],
  ['a.yaml', 'a: 1\na: 2', 'a.yaml:2:1: Map keys must be unique.'],
  ['a.yaml', 'a: 1\n---\nb: 2', 'a.yaml:2:1: A file holds one document.'],
])('names the file and line of a fault in %s: %j', (name, text, message) => {
  expect(() => read(name, text)).toThrow(message);
});

it.each([
  ['a.json', '[820982911946154508, 16, 0.5,]', ['820982911946154508', 16, 0.5]],
  [
    'a.yaml',
    '[820982911946154508, 0xB64B6A7F0000001, 0x10]',
    ['820982911946154508', '0xB64B6A7F0000001', 16],
  ],
  ['b.json', '[0.12345678901234567890123]', ['0.12345678901234567890123']],
  ['b.yaml', '[0.12345678901234567890123, .5, 1e3]', ['0.12345678901234567890123', 0.5, 1000]],
])('keeps the digits of a long number in %s', (name, text, value) => {
  expect(read(name, text)).toEqual(value);
});
