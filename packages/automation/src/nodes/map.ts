import { toObject } from '@objectsmith/registry';
import { isJsonObject, type Json, type NodeConfigs } from '@objectsmith/spec';
import { eachMember, setsOfRounds } from './each-member.js';
import { none, type NodeKind } from './node-kind.js';
import { subflowInput } from './subflow.js';

/** Runs another flow for each member of a list, and gives the output variables of each. A member that is a record is that flow's `record`. */
export const map: NodeKind<NodeConfigs['map']> = {
  templates: ['collection', 'input'],
  references: ({ flowName, itemObject }) => [
    { target: { type: 'flow', name: flowName }, path: ['flowName'] },
    ...(itemObject === undefined ? [] : [toObject(itemObject, ['itemObject'])]),
  ],
  sets(config) {
    const { iteratorVariable: name = 'item', itemObject, outputVariable, flowName } = config;
    return [
      ...setsOfRounds(config),
      ...(itemObject === undefined ? [] : [{ name, from: { recordsOf: itemObject } }]),
      { name: outputVariable, from: { outputOf: flowName, isList: true } },
    ];
  },
  regions: none,
  calls: ({ flowName, iteratorVariable: name = 'item', input = {} }) => [
    { flowName, input },
    ...[name, `{"${name}": ${name}}`].map((source) => ({
      flowName,
      input: { dialect: 'cel', source },
    })),
  ],
  cautions: none,
  records: ({ itemObject: object }) => (object === undefined ? [] : [{ object, action: 'read' }]),
  async run(config, frame) {
    const { flowName, iteratorVariable: name = 'item', itemObject: object, input = {} } = config;
    const outputs: Json[] = [];
    await eachMember(config, frame, async (member) => {
      const item =
        object !== undefined && typeof member === 'string'
          ? await frame.withRecords(object, (records) => records.get(object, member))
          : member;
      frame.values.set(name, item);
      await frame.followAnew();
      const { record, origins } = subflowInput(input, frame.values);
      const fields = isJsonObject(item) ? item : {};
      const { id } = fields;
      const subject = object !== undefined && typeof id === 'string' ? { object, id } : undefined;
      // A field of the iterator's name goes first, since the flow may read it of its record.
      const given = { [name]: item, ...fields, ...record };
      outputs.push(await frame.runFlow(flowName, { record: given, origins, subject }));
    });
    return outputs;
  },
};
