// An app whose objects refer to one another has too many paths to list. So a method takes note of the
// query that it is given, and works out the types of only those paths that the query names.

/** A parameter that is checked against `Expected`, and tells its method what was `Given`. */
export type Checked<Given, Expected> = NoInfer<Expected> | (Given extends never ? Given : never);

/** The keys of what was given, whichever member of a union has them. A computed key names none. */
export type KeysOf<Given> = Given extends object
  ? keyof { [Key in keyof Given as string extends Key ? never : Key]: 1 } & string
  : never;

/** What was given under some key, if anything. */
export type At<Given, Key> = Given extends object
  ? Key extends keyof Given
    ? Exclude<Given[Key], undefined>
    : never
  : never;

/** The members of the list that was given under some key. */
export type ListedAt<Given, Key> = MemberOf<At<Given, Key>>;

export type MemberOf<List> = List extends readonly (infer Member)[] ? Member : never;

/** Nothing is of this type. Its name is what the author reads in the error. */
export interface NoSuchField<Name> {
  noSuchField: Name;
}
