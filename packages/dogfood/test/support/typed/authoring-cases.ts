/** A package as an author writes it. The lines that are marked hold what the runtime would refuse. */
export const AUTHORING_CASES = `
  import { defineObject, definePackage, definePermissionSet } from '@objectsmith/spec';
  const fields = { title: { type: 'text' } } as const;
  const good = defineObject({ name: 'a', fields, nameField: 'title', indexes: [{ fields: ['title', 'created_at'] }] });
  definePackage({ id: 'com.test.a', version: '1.0.0', objects: [good] });
  defineObject({ name: 'a', fields: { x: { type: 'txet' } } }); // error
  defineObject({ name: 'a', fields: { x: { type: 'text', requierd: true } } }); // error
  defineObject({ name: 'a', fields: { x: { type: 'lookup' } } }); // error
  defineObject({ name: 'a', fields, nameField: 'titel' }); // error
  defineObject({ name: 'a', fields, indexes: [{ fields: ['titel'] }] }); // error
  defineObject({ name: 'a', fields, sharingModel: 'public' }); // error
  definePermissionSet({ name: 'p', objects: { a: { allowReed: true } } }); // error
  definePackage({ id: 'com.test.a', version: '1.0.0', veiws: [] }); // error
`;
