import { expect, it } from 'vitest';
import { Pruning } from './pruning.js';

it('cuts members out, and finds the original place of those that are left', () => {
  const pruning = new Pruning({ list: ['a', 'b', { 'x.y': 1, z: [0, 1] }, 'd'], key: 1 });
  for (const path of ['list.0', 'list.2.x.y', 'list.1', 'list.2.z.0']) pruning.cut(path);
  expect(pruning.result).toEqual({ list: [{ z: [1] }, 'd'], key: 1 });
  expect(['list.0.z.0', 'list.1', 'key.deep', ''].map((path) => pruning.originalOf(path))).toEqual([
    'list.2.z.1',
    'list.3',
    'key.deep',
    '',
  ]);
});

it('cuts the holder of what is missing or gone, and never the whole', () => {
  const pruning = new Pruning({ nodes: [{ id: 1 }, { id: 2 }] });
  expect(['nodes.0.type', 'nodes.1.id', 'name'].map((path) => pruning.cut(path))).toEqual([
    true,
    true,
    false,
  ]);
  expect(pruning.result).toEqual({ nodes: [{}] });
  pruning.cut('nodes.1.id');
  expect(pruning.result).toEqual({ nodes: [] });
});
