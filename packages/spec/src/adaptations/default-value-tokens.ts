import { fieldsIn, holdsMoment, holdsUser, type Adaptation } from './adaptation.js';

/** The words `NOW()` and `current_user` as defaults become the expressions that they stand for. */
export const defaultValueTokens: Adaptation = {
  id: 'default-value-tokens',
  apply(type, item) {
    for (const field of fieldsIn(type, item)) {
      const { defaultValue: token, type: fieldType } = field;
      if (token === 'NOW()' && (fieldType === 'date' || holdsMoment(field))) {
        field.defaultValue = { dialect: 'cel', source: 'now()' };
      }
      if (token === 'current_user' && holdsUser(field)) {
        field.defaultValue = { dialect: 'cel', source: 'current_user.id' };
      }
    }
  },
};
