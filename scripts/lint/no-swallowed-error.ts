import type { Rule } from 'eslint';

type Node = Rule.Node;

const isNode = (value: unknown): value is Node =>
  typeof (value as Partial<Node> | null | undefined)?.type === 'string';

const isFunction = ({ type }: { type: string }): boolean => type.includes('Function');

/** A caught persistence error is rethrown, logged at `error`, or returned. */
export const noSwallowedError: Rule.RuleModule = {
  meta: {
    type: 'problem',
    schema: [
      {
        type: 'object',
        // Also holds for a `try` that awaits nothing.
        properties: { synchronous: { type: 'boolean' } },
        additionalProperties: false,
      },
    ],
    messages: {
      swallowed:
        'A failed read or write would pass for a good one here. Rethrow the error, log it with logger.error, or return it.',
    },
  },
  create(context) {
    const { sourceCode } = context;
    const { synchronous } = (context.options[0] ?? {}) as { synchronous?: boolean };

    /** A node and those inside it. What a nested function holds does not run with it. */
    function nodesOf(node: unknown): Node[] {
      if (Array.isArray(node)) return node.flatMap(nodesOf);
      if (!isNode(node) || isFunction(node)) return [];
      const keys = sourceCode.visitorKeys[node.type] ?? [];
      return [node, ...keys.flatMap((key) => nodesOf(node[key as keyof Node]))];
    }

    function check(handler: Node, parameter: unknown, body: Node): void {
      const namesIn = (node: unknown): string[] =>
        nodesOf(node).flatMap((each) => (each.type === 'Identifier' ? each.name : []));
      const carriers = new Set(namesIn(parameter));
      const carries = (node: unknown): boolean => namesIn(node).some((name) => carriers.has(name));
      const nodes = nodesOf(body);
      for (const node of nodes) {
        if (node.type !== 'VariableDeclarator' || !carries(node.init)) continue;
        for (const name of namesIn(node.id)) carriers.add(name);
      }
      const isHandled = nodes.some((node) => {
        if (node.type === 'ThrowStatement') return true;
        if (node.type === 'ReturnStatement') return carries(node.argument);
        if (node.type !== 'CallExpression') return false;
        const callee = namesIn(node.callee).at(-1) ?? '';
        return /^(error|fatal|reject)$/.test(callee) && carries(node.arguments);
      });
      const isReturned = body.type !== 'BlockStatement' && carries(body) && !isQuietLog(body);
      if (!isHandled && !isReturned) context.report({ node: handler, messageId: 'swallowed' });
    }

    function isQuietLog(node: Node): boolean {
      return /^[\w.#]+\.(warn|info|debug|trace|log)\(/.test(sourceCode.getText(node));
    }

    return {
      TryStatement({ block, handler }) {
        const awaits = nodesOf(block).some(
          (node) =>
            node.type === 'AwaitExpression' || (node.type === 'ForOfStatement' && node.await),
        );
        if (handler && (awaits || synchronous)) {
          check(handler as Node, handler.param, handler.body as Node);
        }
      },
      CallExpression({ callee, arguments: [first, second] }) {
        if (callee.type !== 'MemberExpression' || callee.property.type !== 'Identifier') return;
        const { name } = callee.property;
        const handler = name === 'catch' ? first : name === 'then' ? second : undefined;
        if (handler?.type === 'ArrowFunctionExpression' || handler?.type === 'FunctionExpression') {
          check(handler as Node, handler.params[0], handler.body as Node);
        }
      },
    };
  },
};
