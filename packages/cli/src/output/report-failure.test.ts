import { ApiError } from '@objectsmith/client';
import { expect, it } from 'vitest';
import { describeFailure } from './report-failure.js';

it('gives the reason when records have changed between the plan of an undo and its run', () => {
  const plan = { objects: [], conflicts: [], warnings: [], digest: 'new' };
  const refusal = new ApiError('CHANGE_CONFLICT', 409, 'The records have changed.', { plan });
  expect(describeFailure(refusal)).toBe('Error (CHANGE_CONFLICT): The records have changed.');
});
