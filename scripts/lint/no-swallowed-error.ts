import type { Rule } from 'eslint';

type Node = Rule.Node;

const isNode = (value: unknown): value is Node =>
  typeof (value as Partial<Node> | null | undefined)?.type === 'string';

const isFunction = ({ type }: { type: string }): boolean => type.includes('Function');

/** The last name of what a call calls; empty for any other node. */
function calleeOf(node: unknown): string {
  if (!isNode(node) || node.type !== 'CallExpression') return '';
  const name = node.callee.type === 'MemberExpression' ? node.callee.property : node.callee;
  return name.type === 'Identifier' ? name.name : '';
}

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
      const carriers = new Set(variablesIn(parameter));
      const carries = (node: unknown): boolean =>
        variablesIn(node).some((name) => carriers.has(name));
      const returns = (node: unknown): boolean =>
        carries(node) && !/^(warn|info|debug|trace|log)$/.test(calleeOf(node));
      const nodes = nodesOf(body);
      for (const node of nodes) {
        if (node.type !== 'VariableDeclarator' || !carries(node.init)) continue;
        for (const name of variablesIn(node.id)) carriers.add(name);
      }
      const isHandled = nodes.some((node) => {
        if (node.type === 'ThrowStatement') return true;
        if (node.type === 'ReturnStatement') return returns(node.argument);
        return /^(error|fatal|reject)$/.test(calleeOf(node)) && carries(node);
      });
      const isReturned = body.type !== 'BlockStatement' && returns(body);
      if (!isHandled && !isReturned) context.report({ node: handler, messageId: 'swallowed' });
    }

    /** The names in a node, apart from those of properties. */
    function variablesIn(root: unknown): string[] {
      const nodes = nodesOf(root);
      const keys = nodes.flatMap((node): unknown => {
        if (node.type === 'MemberExpression' && !node.computed) return node.property;
        return node.type === 'Property' && !node.shorthand ? node.key : [];
      });
      return nodes.flatMap((node) =>
        node.type === 'Identifier' && !keys.includes(node) ? node.name : [],
      );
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
