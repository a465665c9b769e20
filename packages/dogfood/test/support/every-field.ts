const options = [
  { value: 'a', label: 'A' },
  { value: 'b', label: 'B' },
];

/** For each stored field type: the keys it needs, a value that fits, and one that does not. */
export const SAMPLES = {
  text: [{}, "O'Brien; DROP TABLE x; -- 😀", 5],
  textarea: [{}, 'two\nlines', ['x']],
  email: [{}, 'ann@example.com', 'ann@'],
  url: [{}, 'https://example.com/a?b=c', 'javascript:alert(1)'],
  phone: [{}, '+1 555 0100', 'call me'],
  color: [{}, '#ff8800', true],
  markdown: [{}, '# Title', 'nul\u0000'],
  richtext: [{}, '<b>bold</b>', {}],
  html: [{}, '<script>1</script>', 1],
  code: [{}, '007', 7],
  number: [{}, 123456789012.345, 1234567890123456],
  currency: [{}, 19.99, 19.999],
  percent: [{ max: 100 }, 12.5, 101],
  rating: [{ min: 1 }, 4, 0],
  slider: [{}, -3, '3'],
  progress: [{ scale: 0 }, 0, 0.5],
  boolean: [{}, false, 'yes'],
  toggle: [{}, true, 1],
  date: [{}, '2024-02-29', '2023-02-29'],
  datetime: [{}, '2024-03-10T21:30:00.123Z', '10 March'],
  time: [{}, '13:45:00', '24:10:00'],
  select: [{ options }, 'a', 'A'],
  radio: [{ options }, 'b', ['b']],
  multiselect: [{ options }, ['b', 'a'], ['c']],
  checkboxes: [{ options }, [], 'a'],
  tags: [{}, ['any', 'word'], [null]],
  json: [{}, { deep: [1, 'two', null], constructor: 1 }],
  location: [{}, { lat: 1.5, lng: -2 }],
  address: [{}, '12 High Street'],
};

/** The same for the types that the fixtures of older formats lack. */
export const LATER_SAMPLES = {
  qrcode: [{}, 'https://example.com/t/007', 7],
  signature: [{}, 'data:image/png;base64,AAAA', {}],
  composite: [{}, { street: '12 High Street', floor: 2, tags: ['a'] }, [{}]],
  repeater: [{}, [{ sku: '007', count: 2 }, {}], [{}, 1]],
  record: [{}, { en: { title: 'Hello, "you"' }, constructor: {} }, { en: 'Hello' }],
  vector: [{ dimensions: 3 }, [0.1, -2, 1e-9], [1, 2]],
};

/** A package with a field of every type. */
export const EVERY_FIELD = {
  id: 'com.test.every',
  version: '1.0.0',
  objects: [
    {
      name: 'sample',
      fields: {
        ...Object.fromEntries(
          Object.entries({ ...SAMPLES, ...LATER_SAMPLES }).map(([type, [keys]]) => [
            type,
            { type, ...keys },
          ]),
        ),
        password: { type: 'password' },
        secret: { type: 'secret' },
        autonumber: { type: 'autonumber', autonumberFormat: 'S-{000}' },
        lookup: { type: 'lookup', reference: 'part' },
        tree: { type: 'tree' },
        user: { type: 'user' },
        ...Object.fromEntries(
          ['file', 'image', 'avatar', 'video', 'audio'].map((type) => [type, { type }]),
        ),
        formula: { type: 'formula', expression: 'currency * 3' },
        summary: {
          type: 'summary',
          summaryOperations: { object: 'part', function: 'sum', field: 'price' },
        },
      },
    },
    {
      name: 'part',
      fields: {
        price: { type: 'currency' },
        sample: { type: 'master_detail', reference: 'sample' },
      },
    },
  ],
};
