import { expect, it } from 'vitest';
import { boot } from '../support/app.js';
import { flow, log, LOG, loop, onTask, output, TASK, trigger } from '../support/flows.js';

const ID = 'com.test.renames';
const NOTE = { name: 'note', fields: { title: { type: 'text' } } };
const { title, ...others } = TASK.fields;
const RENAMED = { ...TASK, fields: { ...others, heading: { ...title, renamedFrom: 'title' } } };

const get = (objectName, outputVariable, multi = false) => [
  'get_record',
  { objectName, outputVariable, multi },
];
const set = (assignments) => ['assignment', { assignments }];
const call = (flowName, input, outputVariable?) => ['subflow', { flowName, input, outputVariable }];
const takes = (name) => ({ variables: [{ name, isInput: true }] });
const [one, all] = [get('task', 'one'), get('task', 'all', true)];

/** Flows that each log the task's title once, by the name that is given. Those of `helpers` are only called. */
const flowsWith = (name) => ({
  helpers: [
    flow('by_input', {}, [log(`{given.${name}}`)], takes('given')),
    flow('by_param', {}, [log(`{record.it.${name}}`)]),
    flow('by_whole', {}, [log(`{${name}}`)]),
    flow('by_list', {}, [loop('rows', [log(`{item.${name}}`)])], takes('rows')),
    flow('passes_on', {}, [call('last', { again: '{given}' })], takes('given')),
    flow('last', {}, [log(`{again["${name}"]}`)], takes('again')),
    flow('finds', {}, [one], output('one')),
    flow('on_delete', onTask('delete'), [log(`{record.${name}}`)]),
    flow('by_variable', onTask('delete'), [log(`{${name}}`)], { variables: [{ name }] }),
    flow('by_value', {}, [log('{title}')], takes('title')),
  ],
  started: [
    [one, call('by_input', { given: '{one}' })],
    [one, call('by_param', { it: '{one}' })],
    [one, call('by_whole', { dialect: 'cel', source: 'one' })],
    [all, call('by_list', { rows: '{all}' })],
    [one, call('passes_on', { given: '{one}' })],
    [call('finds', {}, 'result'), log(`{result.one.${name}}`)],
    [one, call('on_delete', { [name]: `{one.${name}}` })],
    [one, call('by_variable', { [name]: `{one.${name}}` })],
    [one, call('by_value', { title: `{one.${name}}` })],
    [one, log(`{one['${name}']}`)],
    [one, log(`{vars["one"][r"${name}"]}`)],
    [one, log(`{has(one.${name}) && "${name}" in one ? (one).${name} : "title"}`)],
    [all, log(`{all[0].${name}}`)],
    [all, log(`{all.filter(t, t.${name} != null).map(one, one.${name}).join("")}`)],
    [all, loop(`{all.filter(t, t.${name} != "")}`, [log(`{item.${name}}`)])],
    [one, set({ copy: '{one}' }), log(`{coalesce(copy, null).${name}}`)],
    [
      one,
      set({ box: { title: 'x', list: ['{one}'] } }),
      log(`{box.title == "x" ? box.list[0].${name} : ""}`),
    ],
    [
      all,
      set({ kept: [] }),
      loop('all', [set({ kept: '{kept + [item]}' })]),
      log(`{kept[0].${name}}`),
    ],
    [
      all,
      get('note', 'notes', true),
      loop('notes', [set({ text: '{item.title}' })], 'a'),
      loop('all', [log(`{item.${name}}`)], 'b'),
    ],
    [get('note', 'one'), set({ text: '{one.title}' }), one, log(`{one.${name}}`)],
  ].map((nodes, at) => flow(`case_${at}`, {}, nodes)),
  triggered: [
    flow('whole_records', onTask('delete'), [
      set({ was: '{previous}', is: '{record}' }),
      log(`{was.${name} + is.${name} + previous["${name}"] + record["${name}"]}`),
      loop(name, [log('x')]),
      [
        'get_record',
        { objectName: 'task', filter: { $not: { $or: [['and', [name, '=', `{${name}}`]]] } } },
      ],
    ]),
  ],
});

it('follows a renamed field wherever a flow reads it, and back', async () => {
  const api = (await boot()).operator;
  const [before, after] = ['title', 'heading'].map((name) => Object.values(flowsWith(name)).flat());
  await api.createPackage({ id: ID, objects: [TASK, NOTE, LOG], flows: before });
  await api.create('task', { title: 'Hello' });
  const stored = (flows) => Promise.all(flows.map(({ name }) => api.item('flow', name)));

  const { commitId } = await api.save('object', RENAMED);
  expect(await stored(after)).toMatchObject(JSON.parse(JSON.stringify(after)));
  const { started } = flowsWith('heading');
  for (const { name } of started) {
    expect([name, (await trigger(api, name)).status]).toEqual([name, 200]);
  }
  expect(await api.values('log', 'line')).toEqual(started.map(() => 'Hello'));

  await api.revert(ID, commitId);
  expect(await stored(before)).toMatchObject(JSON.parse(JSON.stringify(before)));
});

it('refuses a rename that a subflow cannot follow, or a removal of what it reads, and lets its old faults be', async () => {
  const api = (await boot()).operator;
  const flows = [
    flow('either', {}, [log('{given.title} {given.points} {given.never_was}')], takes('given')),
    flow('of_task', {}, [one, call('either', { given: '{one}' })]),
    flow('of_note', {}, [get('note', 'one'), call('either', { given: '{one}' })]),
  ];
  await api.createPackage({ id: ID, objects: [TASK, NOTE, LOG], flows });
  for (const object of [RENAMED, { ...TASK, fields: { title } }]) {
    const { status, details } = await api.send('PUT', '/meta/object/task', object);
    expect([status, details.issues]).toMatchObject([
      422,
      [{ name: 'either', code: 'unknown_reference' }],
    ]);
  }
});
