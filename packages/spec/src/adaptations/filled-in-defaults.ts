import { isJsonObject, own, sameJson, type Json, type JsonObject } from '../json.js';
import { dropKeys, fieldsIn, objectsIn, type Adaptation } from './adaptation.js';

const BY_TYPE: Record<string, JsonObject> = {
  object: { isSystem: false, enable: {} },
  object_extension: { priority: 200 },
  app: { active: true },
  position: { delegatable: false },
  capability: { scope: 'platform' },
  seed: { env: ['prod', 'dev', 'test'] },
  email_template: { isSystem: false },
  flow: { version: 1 },
  hook: { async: false, onError: 'abort', runAs: 'inherit' },
};

const FEATURES = {
  trackHistory: false,
  searchable: true,
  apiEnabled: true,
  files: false,
  feeds: true,
  activities: true,
  clone: true,
};

function dropDefaults(target: Json | undefined, defaults: JsonObject): void {
  if (isJsonObject(target)) {
    dropKeys(
      target,
      Object.keys(defaults).filter((key) => sameJson(own(target, key), defaults[key])),
    );
  }
}

/** Protocol 17's compiler writes out every default. Those of keys that mean nothing here would each be a warning. */
export const filledInDefaults: Adaptation = {
  id: 'filled-in-defaults',
  apply(type, item) {
    if (type === 'object') dropDefaults(item.enable, FEATURES);
    dropDefaults(item, own(BY_TYPE, type) ?? {});
    for (const field of fieldsIn(type, item)) dropDefaults(field, { externalId: false });
    for (const entry of type === 'permission' ? objectsIn(item.objects) : []) {
      dropDefaults(entry, { allowRestore: false, allowPurge: false });
    }
  },
};
