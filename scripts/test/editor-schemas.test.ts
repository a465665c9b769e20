import * as spec from '@objectsmith/spec';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, it } from 'vitest';
import config from '../../examples/help-desk/objectsmith.config.js';
import { editorSchemas } from '../generated/editor-schemas.js';

const ajv = new Ajv2020({ strict: false, validateFormats: false });
for (const [path, schema] of editorSchemas(spec)) ajv.addSchema(schema, path);
const validate = ajv.getSchema('packages/spec/json-schema/manifest.json');
const faultsOf = (manifest) =>
  validate(manifest) ? [] : validate.errors.map(({ instancePath }) => instancePath);

it('gives editors schemas that take the example app', () => {
  expect(spec.toJson(config.packages).flatMap(faultsOf)).toEqual([]);
});

it('gives editors schemas that point at a wrong field type', () => {
  const objects = [{ name: 'note', fields: { title: { type: 'txet' } } }];
  expect(faultsOf({ id: 'com.example.notes', version: '1.0.0', objects })).toEqual([
    '/objects/0/fields/title/type',
  ]);
});
