import type { Transaction } from '@objectsmith/driver-sql';
import type { Engine, Snapshot } from '@objectsmith/engine';
import type { CoreParts, Foundation } from '@objectsmith/feature';
import type { Json, NodeConfigs, NodeType } from '@objectsmith/spec';
import type { WaitRow } from '../tables.js';
import type { Frame } from './frame.js';

/** By type of node, what stands in for the `run` of its `NodeKind`. */
export type NodeRunners = {
  [Type in NodeType]?: (config: NodeConfigs[Type], frame: Frame) => Promise<Json>;
};

/** The transaction in which waits are cancelled. */
export interface CancelScene {
  transaction: Transaction;
  /** In a change of metadata, the snapshot that it leads to. */
  snapshot: Snapshot;
  /** Absent while a record is being deleted. */
  engine: Engine | undefined;
  /** A sentence for users. */
  reason: string;
}

export type CancelledWait = Pick<WaitRow, 'id' | 'runId' | 'organizationId' | 'nodeType'>;

/**
 * A later feature that does the work of some types of node. List it in `suppliers`, in `runtime/src/features.ts`.
 *
 * Checks, renames and plans read flows without a running app. So each type still has its schema in `NODE_CONFIGS`, and
 * in `nodes/` a `NodeKind` that says what it names and sets, with `run: supplied`.
 */
export interface NodeSupplier {
  runners(parts: CoreParts): NodeRunners;
  /**
   * Hears of waits of any type that end without an answer, a batch at a time: their run was cancelled or has failed,
   * its flow was removed, another branch has failed, or their record was deleted. One that throws undoes that.
   */
  cancelled(
    scene: CancelScene,
    waits: readonly CancelledWait[],
    foundation: Foundation,
  ): Promise<void>;
}
