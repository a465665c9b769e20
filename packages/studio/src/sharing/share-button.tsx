import type { JsonObject } from '@objectsmith/spec';
import { useQuery } from '@tanstack/react-query';
import { Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { idOf, titleOf } from '../fields/model.js';
import { useModel } from '../records/object-layout.js';
import { useWorkspace } from '../session/workspace.js';
import { allOf } from '../text/lists.js';
import { DialogButton } from '../ui/dialog-button.js';
import { Dialog } from '../ui/dialog.js';
import { t } from '../words/t.js';
import { ShareDialog, sharesQuery } from './share-dialog.js';
import { WhyOpen } from './why-open.js';

interface Props {
  record: JsonObject;
  mayEdit: boolean;
}

/** "Share" for those who may. Others who see a private record can ask why. */
export function ShareButton({ record, mayEdit }: Props): ReactNode {
  const [workspace, model] = [useWorkspace(), useModel()];
  const { user, viewer, spansOrganizations } = workspace;
  const isOwner = idOf(record.owner_id ?? null) === user.id;
  const isSure = isOwner || (workspace.may('modifyAllRecords', model.name) && !spansOrganizations);
  // Being able to edit is not enough if that comes from a share or a rule. Only the server knows.
  const isAsked = model.takesShares && mayEdit && !isSure;
  const { data: shares, isLoading } = useQuery({
    ...sharesQuery(model, idOf(record)),
    enabled: isAsked,
  });
  if (!model.takesShares || (isAsked && isLoading)) return null;
  if (!viewer && (isSure || (isAsked && shares))) {
    return (
      <DialogButton
        icon={Share2}
        dialog={(close) => <ShareDialog {...{ record, mayEdit }} onClose={close} />}
      >
        {t('Share')}
      </DialogButton>
    );
  }
  if (isOwner || model.sharingModel !== 'private') return null;
  return (
    <DialogButton
      variant="quiet"
      dialog={(close) => (
        <Dialog
          title={allOf([user.name, titleOf(model, record)])}
          closeLabel={t('Close')}
          onClose={close}
        >
          <WhyOpen record={record} userId={user.id} />
        </Dialog>
      )}
    >
      {viewer ? t('Why can they see this?') : t('Why can I see this?')}
    </DialogButton>
  );
}
