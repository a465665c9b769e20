import { useState, type ReactNode } from 'react';
import { PrepareDialog } from '../plan/prepare-dialog.js';
import { useWorkspace } from '../session/workspace.js';
import { parseObject } from '../text/json.js';
import { Checkbox } from '../ui/checkbox.js';
import { FileField } from '../ui/file-field.js';
import { install } from './package-changes.js';

export function InstallDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [file, setFile] = useState<File>();
  const [isEditable, setEditable] = useState(false);
  // Under a wall, a sample that names no organization refuses the install.
  const [withSampleData, setWithSampleData] = useState(!useWorkspace().isWalled);
  return (
    <PrepareDialog
      title="Install a package"
      description="A newer version of an installed package upgrades it."
      prepare={async () =>
        install(parseObject((await file?.text()) ?? '', 'The file', 'metadata'), {
          isEditable,
          withSampleData,
        })
      }
      onClose={onClose}
    >
      <FileField
        label="Manifest"
        accept=".json,application/json"
        hint="A JSON file, from Export or from objectsmith build."
        required
        onChange={setFile}
      />
      <Checkbox checked={withSampleData} onChange={setWithSampleData}>
        Load its sample data
      </Checkbox>
      <Checkbox checked={isEditable} onChange={setEditable}>
        Make it editable here
        <small>It is then yours to change, and takes no upgrades.</small>
      </Checkbox>
    </PrepareDialog>
  );
}
