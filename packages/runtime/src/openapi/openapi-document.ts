import { recordShapes } from '@objectsmith/core';
import { API_ROOT, ObjectSchema, WORKBOOK_TYPE, type JsonObject } from '@objectsmith/spec';
import { ledgerOperations, ref, type LedgerOperation, type Schema } from './ledger-operations.js';
import { forObject, objectSchemas } from './object-schemas.js';

const json = (schema: Schema, orFile = false): Schema => ({
  content: {
    'application/json': { schema },
    ...(orFile && { 'text/csv': { schema: { type: 'string' } }, [WORKBOOK_TYPE]: {} }),
  },
});

/** OpenAPI 3.1 for the route ledger, with the record routes spelt out for some objects. */
export function openApiDocument(
  version: string,
  objects: readonly JsonObject[],
  isReadable: (object: string, field: string) => boolean,
): Schema {
  const { operations, components } = ledgerOperations();
  const all = [...operations];
  for (const [name, keys] of recordShapes(objects.map((item) => ObjectSchema.parse(item)))) {
    Object.assign(
      components,
      objectSchemas(
        name,
        keys.filter((key) => isReadable(name, key.name)),
      ),
    );
    all.push(...operations.flatMap((operation) => forObject(operation, name) ?? []));
  }
  const paths: Record<string, Schema> = {};
  for (const operation of all) {
    const { method, path } = operation.route;
    (paths[API_ROOT + path.replace(/:(\w+)/g, '{$1}')] ??= {})[method.toLowerCase()] =
      describe(operation);
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Objectsmith', version },
    security: [{ bearer: [] }, { apiKey: [] }],
    paths,
    components: {
      schemas: components,
      securitySchemes: {
        bearer: { type: 'http', scheme: 'bearer' },
        apiKey: { type: 'apiKey', in: 'header', name: 'X-API-Key' },
      },
    },
  };
}

const BYTES = { content: { '*/*': {} } };

function describe({ id, route, parameters, body, answer, plan }: LedgerOperation): Schema {
  const { summary, path, access, status = 200 } = route;
  const successes: Record<number, Schema> = { [status]: answer };
  if (plan) successes[200] = status === 200 ? { anyOf: [answer, plan] } : plan;
  return {
    operationId: id,
    summary,
    tags: [path.split('/')[1]],
    security: access === 'public' ? [] : undefined,
    'x-scope': route.scope,
    parameters,
    requestBody: route.takesFile === 'only' ? BYTES : body && json(body, route.takesFile),
    responses: {
      ...Object.fromEntries(
        Object.entries(successes).map(([code, schema]) => [
          code,
          {
            description: 'Success.',
            ...(route.givesEvents
              ? { content: { 'text/event-stream': { schema } } }
              : route.givesBytes
                ? BYTES
                : status !== 204 && json(schema, route.givesFile)),
          },
        ]),
      ),
      default: { description: 'A refusal or failure.', ...json(ref('Error')) },
    },
  };
}
