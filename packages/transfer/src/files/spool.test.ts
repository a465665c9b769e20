import { expect, it } from 'vitest';
import { Spool } from './spool.js';

it('gives back the same bytes before and after it outgrows memory', async () => {
  await Spool.use(async (spool) => {
    let whole = '';
    for (let at = 0; at < 40; at++) {
      const piece = `${at} `.repeat(300);
      if (at % 2 === 0) await spool.append(Buffer.from(piece));
      else spool.appendNow(Buffer.from(piece));
      whole += piece;
      expect(String(await spool.read(5, spool.size))).toBe(whole.slice(5));
      expect(String(spool.readNow(spool.size - 9, 20))).toBe(whole.slice(-9));
    }
  });
});

it('keeps a few bytes without a turn of the event loop', async () => {
  const steps: string[] = [];
  setImmediate(() => steps.push('turn'));
  await Spool.use(async (spool) => {
    await spool.append(Buffer.from('name\nAda\n'));
    for await (const chunk of spool.chunks()) steps.push(String(chunk));
  });
  expect(steps).toEqual(['name\nAda\n']);
});

it('ends the reads under way before it closes, and refuses later ones', async () => {
  const { spool, reading } = await Spool.use(async (own) => {
    await own.append(Buffer.alloc(100_000, 'a'));
    return { spool: own, reading: own.read(0, 3) };
  });
  expect(String(await reading)).toBe('aaa');
  await expect(spool.read(0, 3)).rejects.toThrow('closed');
});
