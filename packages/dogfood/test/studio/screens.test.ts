import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';
import { describeInBrowser, textOf } from '../support/browser.js';
import { flow, LOG, log, loop, onTask, TASK } from '../support/flows.js';
import { runsIn, signal } from '../support/waits.js';

describeInBrowser('screens and runs', async (open) => {
  const app = await bootShared();
  const api = app.operator;
  const fields = [
    { name: 'size', label: 'Size', type: 'number', required: true },
    { name: 'why', label: 'Why so many', visibleWhen: 'size > 5' },
  ];
  const form = {
    title: 'The task',
    objectName: 'task',
    defaults: { title: '{why}' },
    idVariable: 'made',
  };
  const steps = [
    ['screen', { title: 'How many?', description: 'Count them first.', fields }],
    ['screen', form],
    log('{size}', { task: '{made}' }),
  ];
  const watch = (more) =>
    flow('watch', onTask('update'), [log('seen', more), signal('paid')], { label: 'Watch' });
  const all = { allowRead: true, allowCreate: true };
  await api.createPackage({
    id: 'com.test.screens',
    objects: [TASK, LOG],
    permissions: [{ name: 'worker', objects: { task: all, log: all } }],
    flows: [flow('order', {}, steps, { label: 'Order parts' }), watch({ task: 'nothing' })],
  });

  it('lets a member start a task, leave it, and finish it after a lost answer', async () => {
    const page = await open(app, '/tasks', { as: await app.member({ sets: ['worker'] }) });
    await page.button('Start Order parts').dblclick();
    await page.getByRole('heading', { name: 'How many?' }).waitFor();
    await page.confirm('Finish later');
    await page.audit('tasks');
    await page.button('Continue Order parts').click();
    await page.field('Size').fill('9');
    await page.field('Why so many').fill('Spares');
    await page.audit('screen');
    const hear = await page.loseAnswers('**/resume');
    await page.button('Continue').click();
    await textOf(page.dialog).toContain('cannot be reached');
    await hear();
    await page.button('Continue').click();
    expect(await page.field('Title').inputValue()).toBe('Spares');
    await page.audit('screen-form');
    await page.confirm('Continue');
    await textOf(page.locator('.toast')).toContain('“Order parts” is done.');
    const [{ id }] = await api.query('task');
    expect(await api.query('log')).toMatchObject([{ line: '9', task: id }]);
  });

  it('starts a scheduled flow now, and takes a slow double click for one answer', async () => {
    const sure = ['screen', { title: 'Take {item}?', waitForInput: true }];
    const rounds = loop(['one', 'two', 'three'], [sure]);
    await api.save('flow', flow('yearly', { schedule: '0 0 1 7 *' }, [rounds]));
    const page = await open(app, '/flows/yearly');
    await page.button('Start now').click();
    await page.button('Run').click();
    await page.button('Continue').click();
    await page.getByRole('heading', { name: 'Take two?' }).waitFor();
    const sent = [];
    await page.route('**/resume', (route) => void sent.push(route));
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await page.confirm('Finish later');
    expect(sent).toEqual([]);
  });

  it('marks a failure, and lets an admin retry the run, find it by its record, and cancel it', async () => {
    const { id } = await api.create('task', { title: 'Watched' });
    await api.update('task', id, { points: 1 });
    await runsIn(api, 'watch', 'failed');
    await api.save('flow', watch({}));
    const page = await open(app, '/flows');
    await page.link('1 has failed').click();
    await page.button('Retry').waitFor();
    await page.audit('failed-run');
    await page.button('Retry').click();
    await page.getByText('No run has failed').waitFor();

    await page.goto(`${app.url}/data/task/record/${id}?runs`);
    await textOf(page.getByRole('list', { name: 'Runs' })).toMatch(/Waiting Watch .* for a signal/);
    await page.button('Cancel the run').click();
    await page.confirm('Cancel the run');
    await runsIn(api, 'watch', 'cancelled');
  });
});
