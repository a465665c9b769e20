import { useState, type ReactNode } from 'react';
import { PrepareDialog } from '../plan/prepare-dialog.js';
import { useWorkspace } from '../session/workspace.js';
import { parseObject } from '../text/json.js';
import { Checkbox } from '../ui/checkbox.js';
import { FileField } from '../ui/file-field.js';
import { t } from '../words/t.js';
import { install } from './package-changes.js';

export function InstallDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [file, setFile] = useState<File>();
  const [isEditable, setEditable] = useState(false);
  // Under a wall, a sample that names no organization refuses the install.
  const [withSampleData, setWithSampleData] = useState(!useWorkspace().isWalled);
  return (
    <PrepareDialog
      title={t('Install a package')}
      description={t('A newer version of an installed package upgrades it.')}
      prepare={async () =>
        install(parseObject((await file?.text()) ?? '', t('The file'), 'metadata'), {
          isEditable,
          withSampleData,
        })
      }
      onClose={onClose}
    >
      <FileField
        label={t('Manifest')}
        accept=".json,application/json"
        hint={t('A JSON file, from Export or from objectsmith build.')}
        required
        onChange={setFile}
      />
      <Checkbox checked={withSampleData} onChange={setWithSampleData}>
        {t('Load its sample data')}
      </Checkbox>
      <Checkbox checked={isEditable} onChange={setEditable}>
        {t('Make it editable here')}
        <small>{t('It is then yours to change, and takes no upgrades.')}</small>
      </Checkbox>
    </PrepareDialog>
  );
}
