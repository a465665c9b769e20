import { fieldsIn, type Adaptation } from './adaptation.js';

/** Other tools write "no bound" as 9223372036854775807, which is read as text. Where only a number can stand, it becomes the nearest. */
export const longBounds: Adaptation = {
  id: 'long-bounds',
  apply(type, item) {
    const [holders, keys] =
      type === 'hook' ? [[item], ['priority']] : [fieldsIn(type, item), ['min', 'max']];
    for (const holder of holders) {
      for (const key of keys) {
        const value = holder[key];
        if (typeof value === 'string' && /^-?(?=.{16,300}$)\d+(\.\d+)?$/.test(value)) {
          holder[key] = Number(value);
        }
      }
    }
  },
};
