import { Graph, layout } from '@dagrejs/dagre';
import type { FlowEdge, FlowNode, Region } from '@objectsmith/spec';
import {
  Background,
  Controls,
  Handle,
  MarkerType,
  Position,
  ReactFlow,
  useReactFlow,
  type Edge,
  type Node,
  type NodeProps,
} from '@xyflow/react';
import '@xyflow/react/style.css';
import { CircleHelp } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useWorkspace } from '../session/workspace.js';
import { asText, isObject, memberOf } from '../text/json.js';
import { humanize } from '../text/words.js';
import { t } from '../words/t.js';
import { mayJoin, newEdge, outcomesOf } from './edit-region.js';
import './flow-designer.css';
import { GRAPH_WORDS } from './graph-words.js';
import { NODE_VIEWS } from './node-types.js';
import { wasTaken, type Statuses } from './run-path.js';

const SIZE = { width: 210, height: 54 };

const STATUSES = {
  success: t('step::success'),
  failure: t('step::failure'),
  undone: t('step::undone'),
  waiting: t('step::waiting'),
};

type Step = Node<{ node: FlowNode; status: string | undefined }, 'step'>;
type Point = Step['position'];

interface Props {
  region: Region;
  /** How each step of a run ended. Those that it did not reach are dimmed. */
  statuses?: Statuses;
  selected?: string;
  onSelect?: (id: string | undefined) => void;
  /** Absent for a graph that is only shown. */
  onChange?: (region: Region) => void;
}

/** What a step is called. */
export function titleOfNode({ label, type }: FlowNode): string {
  return asText(label) || (memberOf(NODE_VIEWS, type)?.label ?? humanize(type));
}

/** The steps of a flow, or those inside one of its nodes, as a graph. */
export function FlowGraph({ region, statuses, selected, onSelect, onChange }: Props): ReactNode {
  const { edges = [] } = region;
  const placed = useMemo(() => placesOf(region), [region]);
  const [dragged, setDragged] = useState<{ id: string; position: Point }>();
  const nodes = region.nodes.map((node): Step => ({
    id: node.id,
    type: 'step',
    ...SIZE,
    measured: SIZE,
    position: dragged?.id === node.id ? dragged.position : placed(node),
    selected: node.id === selected,
    ariaLabel: [
      titleOfNode(node),
      statuses && (memberOf(STATUSES, statuses.get(node.id) ?? '') ?? t('not reached')),
    ]
      .filter(Boolean)
      .join(', '),
    data: { node, status: statuses && (statuses.get(node.id) ?? 'unreached') },
  }));
  const lines = edges.map((edge, at): Edge => ({
    id: String(at),
    source: edge.source,
    target: edge.target,
    label: captionOf(region, edge),
    // It leaves and arrives at the side, so that it does not cover the edge that it answers.
    ...(edge.type === 'back' && { type: 'smoothstep', sourceHandle: 'back', targetHandle: 'back' }),
    focusable: false,
    className: statuses && (wasTaken(region, statuses, edge) ? 'taken' : 'untaken'),
    markerEnd: { type: MarkerType.ArrowClosed, color: 'var(--muted)' },
  }));
  return (
    <div className="card flow-graph" role="group" aria-label={t('Graph')}>
      <ReactFlow<Step>
        nodes={nodes}
        edges={lines}
        nodeTypes={NODE_TYPES}
        ariaLabelConfig={GRAPH_WORDS}
        fitView
        fitViewOptions={FIT}
        zoomOnScroll={false}
        preventScrolling={false}
        deleteKeyCode={null}
        nodesDraggable={onChange !== undefined}
        nodesConnectable={onChange !== undefined}
        onNodesChange={(changes) => {
          const moved = changes.applyTo(nodes);
          const chosen = moved.find((node) => node.selected && node.id !== selected);
          if (chosen) onSelect?.(chosen.id);
          const held = moved.find(({ dragging }) => dragging);
          if (held) setDragged({ id: held.id, position: held.position });
        }}
        onNodeDragStop={(_, { id, position }) => {
          const at = { x: Math.round(position.x), y: Math.round(position.y) };
          if (dragged) {
            onChange?.({
              ...region,
              nodes: region.nodes.map((node) =>
                node.id === id ? { ...node, position: at } : node,
              ),
            });
          }
          setDragged(undefined);
        }}
        onEdgeClick={(_, { source }) => onSelect?.(source)}
        onPaneClick={() => onSelect?.(undefined)}
        isValidConnection={({ source, target }) => mayJoin(region, source, target)}
        onConnect={({ source, target }) =>
          onChange?.({ ...region, edges: [...edges, newEdge(region, source, target)] })
        }
      >
        <Background />
        <Controls showInteractive={false} />
        <Refit count={nodes.length} />
      </ReactFlow>
    </div>
  );
}

const FIT = { maxZoom: 1 };

/** Brings the whole graph into view when a step comes or goes. */
function Refit({ count }: { count: number }): ReactNode {
  const { fitView } = useReactFlow();
  useEffect(() => void fitView(FIT), [count, fitView]);
  return null;
}

function StepBox({ data: { node, status } }: NodeProps<Step>): ReactNode {
  const { Icon = CircleHelp } = memberOf(NODE_VIEWS, node.type) ?? {};
  const { objectName, timeRelative, flowName, url, schedule, function: called } = node.config ?? {};
  const named = asText(isObject(timeRelative) ? timeRelative.object : objectName);
  const timing = isObject(schedule) ? schedule.expression : schedule;
  const detail =
    useWorkspace().model(named)?.label ?? (named || asText(flowName ?? url ?? called ?? timing));
  return (
    <div className="card step" data-status={status}>
      {node.type !== 'start' && <Handle type="target" position={Position.Top} />}
      <Icon />
      <span className="clip">
        <strong>{titleOfNode(node)}</strong>
        <small>{detail}</small>
      </span>
      {node.type !== 'end' && <Handle type="source" position={Position.Bottom} />}
      {(['source', 'target'] as const).map((type) => (
        <Handle key={type} id="back" type={type} position={Position.Right} isConnectable={false} />
      ))}
    </div>
  );
}

const NODE_TYPES = { step: StepBox };

function captionOf({ nodes }: Region, edge: FlowEdge): string | undefined {
  const { condition, isDefault, type, label } = edge;
  if (type === 'fault') return t('if it fails');
  const outcome = outcomesOf(nodes.find(({ id }) => id === edge.source)).get(asText(label));
  if (outcome !== undefined) return outcome;
  const source = typeof condition === 'object' ? condition.source : condition;
  return source
    ? source.length > 36
      ? `${source.slice(0, 35)}…`
      : source
    : isDefault
      ? t('otherwise')
      : undefined;
}

/** Where each step stands: where it was dragged to, or else in rows from the top down. */
function placesOf({ nodes, edges = [] }: Region): (node: FlowNode) => Point {
  // The graph keys plain objects by id, so an id such as "constructor" needs a prefix.
  const graph = new Graph().setGraph({ nodesep: 50, ranksep: 56 }).setDefaultEdgeLabel(() => ({}));
  for (const { id } of nodes) graph.setNode(`#${id}`, { ...SIZE });
  for (const { source, target, type } of edges) {
    if (type !== 'back' && graph.hasNode(`#${source}`) && graph.hasNode(`#${target}`)) {
      graph.setEdge(`#${source}`, `#${target}`);
    }
  }
  if (nodes.length > 0) layout(graph);
  return ({ id, position }) => {
    if (isObject(position) && typeof position.x === 'number' && typeof position.y === 'number') {
      return { x: position.x, y: position.y };
    }
    const { x, y } = graph.node(`#${id}`) as Point;
    return { x: x - SIZE.width / 2, y: y - SIZE.height / 2 };
  };
}
