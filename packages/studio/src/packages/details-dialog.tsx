import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { PrepareDialog } from '../plan/prepare-dialog.js';
import { api } from '../server/client.js';
import { memberOf, withMember } from '../text/json.js';
import { Checkbox } from '../ui/checkbox.js';
import { Field } from '../ui/field.js';
import { Loaded } from '../ui/loaded.js';
import { TextField } from '../ui/text-field.js';
import { useValues } from '../ui/use-values.js';
import { t } from '../words/t.js';
import { nameOf } from './package-changes.js';
import type { PackageDialogProps } from './package-dialog-props.js';

/** Edits what a package says about itself. */
export function DetailsDialog({ target, onClose }: PackageDialogProps): ReactNode {
  const { id, version, name = '', description = '', dependencies = {} } = target.manifest;
  const [body, bind] = useValues({ name, version, description, dependencies });
  const others = useQuery({
    queryKey: ['other-packages', id],
    queryFn: async () =>
      (await api.listPackages()).packages.filter(({ manifest }) => manifest.id !== id),
  });
  return (
    <PrepareDialog
      title={t('Package details')}
      prepare={() => ({
        title: t('Change {name}', { name: nameOf(target) }),
        description: t('The details change at once, as one commit.'),
        verb: t('Save'),
        outcome: t('Details saved'),
        write: (verbs, { query }) => verbs.updatePackage({ id, query, body }),
      })}
      onClose={onClose}
    >
      <TextField label={t('Name')} autoFocus {...bind('name')} />
      <TextField label={t('Version')} code required {...bind('version')} />
      <TextField label={t('Description')} {...bind('description')} />
      <Field
        label={t('Depends on')}
        hint={t('These cannot be disabled or uninstalled while this package needs them.')}
      >
        {(control) => (
          <div className="stack tight" role="group" {...control}>
            <Loaded query={others}>
              {(packages) =>
                packages.map((other) => {
                  const range =
                    memberOf(dependencies, other.manifest.id) ?? `^${other.manifest.version}`;
                  return (
                    <Checkbox
                      key={other.manifest.id}
                      checked={Object.hasOwn(body.dependencies, other.manifest.id)}
                      onChange={(isIn) =>
                        bind('dependencies').onChange(
                          withMember(
                            body.dependencies,
                            other.manifest.id,
                            isIn ? range : undefined,
                          ),
                        )
                      }
                    >
                      {nameOf(other)} <code className="muted">{range}</code>
                    </Checkbox>
                  );
                })
              }
            </Loaded>
          </div>
        )}
      </Field>
    </PrepareDialog>
  );
}
