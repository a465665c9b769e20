import type { DatasetAnswer, DatasetDefinition, DatasetSelection } from '@objectsmith/spec';
import { send, type Call, type ClientOptions } from './transport.js';

/** The figures of datasets. */
export class AnalyticsClient {
  constructor(private readonly options: ClientOptions) {}

  /** Takes the name of a saved dataset, or a definition that need not be saved. */
  query(
    dataset: string | Omit<DatasetDefinition, 'name'>,
    selection: DatasetSelection,
    { signal }: Pick<Call, 'signal'> = {},
  ): Promise<DatasetAnswer> {
    const named = typeof dataset === 'string' ? { datasetName: dataset } : { dataset };
    const body = { ...named, selection };
    return send(this.options, 'queryDataset', { body, signal }) as Promise<DatasetAnswer>;
  }
}
