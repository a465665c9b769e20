import { ErrorAnswerSchema, PlanSchema, ROUTES, type Route } from '@objectsmith/spec';
import { z } from 'zod';

export type Schema = Record<string, unknown>;

/** A route of the ledger as an OpenAPI operation. */
export interface LedgerOperation {
  id: string;
  route: Route;
  parameters: Schema[];
  body: Schema | undefined;
  answer: Schema;
  /** What a dry run answers, where there is one. */
  plan: Schema | undefined;
}

export const ref = (name: string): Schema => ({ $ref: `#/components/schemas/${name}` });

const wrap = (data: Schema): Schema => ({
  type: 'object',
  required: ['success', 'data'],
  properties: { success: { const: true }, data },
});

const dryRun = (plan: Schema): Schema =>
  wrap({ type: 'object', required: ['plan'], properties: { plan } });

/** Every route's schemas, and the components that they refer to. */
export function ledgerOperations(): {
  operations: LedgerOperation[];
  components: Record<string, Schema>;
} {
  const components: Record<string, Schema> = {};

  /** A recursive schema refers to parts of itself, which in OpenAPI stand among the components. */
  function convert(owner: string, schema: z.ZodType): Schema {
    const text = JSON.stringify(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }));
    const {
      $schema,
      $defs = {},
      ...own
    } = JSON.parse(text.replaceAll('#/$defs/', `#/components/schemas/${owner}`)) as Schema;
    for (const [name, part] of Object.entries($defs as Record<string, Schema>)) {
      components[owner + name] = part;
    }
    return own;
  }

  components.Error = convert('Error', ErrorAnswerSchema);
  components.DryRun = dryRun(convert('Plan', PlanSchema));
  const operations = Object.entries<Route>(ROUTES).map(([id, route]) => {
    const inPath = [...route.path.matchAll(/:(\w+)/g)].map(([, name]) => ({
      name,
      in: 'path',
      required: true,
      schema: { type: 'string' },
    }));
    const keys = (route.query ? convert(`${id}Query`, route.query).properties : {}) as Record<
      string,
      Schema
    >;
    const answer = convert(`${id}Answer`, route.response);
    const plan = route.plan && dryRun(convert(`${id}Plan`, route.plan));
    return {
      id,
      route,
      parameters: [
        ...inPath,
        ...Object.entries(keys).map(([name, schema]) => ({ name, in: 'query', schema })),
      ],
      body: route.body && convert(`${id}Body`, route.body),
      answer: route.wrapped ? wrap(answer) : answer,
      plan: route.writesMetadata ? ref('DryRun') : plan,
    };
  });
  return { operations, components };
}
