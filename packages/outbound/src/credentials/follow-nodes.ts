import { groupBy } from '@objectsmith/core';
import { slotNamed, type WrittenNode } from '@objectsmith/spec';
import type { Sealed } from './credential-holder.js';

/**
 * An item's credentials after an edit. They stay with a node that gets another id, which is known by its
 * type and its URL. A header is not kept for another host, which it was not meant for.
 */
export function followNodes(kept: Sealed, old: WrittenNode[], now: WrittenNode[]): Sealed {
  const [gone, come] = [unmatched(old, now), unmatched(now, old)];
  const [stayed, moved]: [Sealed, Sealed] = [{}, {}];
  for (const [slot, value] of Object.entries(kept)) {
    const { nodeId, key, header } = slotNamed(slot);
    const node = old.find(({ id }) => id === nodeId);
    const alike = node ? (gone.get(likeness(node)) ?? []) : [];
    const [heir, rival] = node && alike.includes(node) ? (come.get(likeness(node)) ?? []) : [];
    if (heir && !rival && alike.length === 1) moved[`${heir.id}.${key}`] = value;
    else if (header === undefined || !node || callsSameHost(node, now)) stayed[slot] = value;
  }
  return { ...stayed, ...moved };
}

/** Whether a node is still among some, and calls the host that it did. */
export function callsSameHost(node: WrittenNode, nodes: readonly WrittenNode[]): boolean {
  return nodes.some((each) => each.id === node.id && hostOf(each) === hostOf(node));
}

/** The nodes that have no equal of the same id among the others, by what they are like. */
function unmatched(nodes: WrittenNode[], others: WrittenNode[]): Map<string, WrittenNode[]> {
  const byId = new Map(others.map((node) => [node.id, likeness(node)]));
  return groupBy(
    nodes.filter((node) => byId.get(node.id) !== likeness(node)),
    likeness,
  );
}

function likeness({ type, config }: WrittenNode): string {
  return JSON.stringify([type, config.url]);
}

/** As the URL spells it, without its scheme. What a template gives is not known. */
function hostOf({ config: { url } }: WrittenNode): string | undefined {
  if (typeof url !== 'string') return undefined;
  return /^(?:\w+:\/\/)?([^/?#]*)/.exec(url.replace(/\{[^{}]*\}/g, '{}'))?.[1];
}
