import type { Package } from '@objectsmith/spec';

/** What a dialog about one package is given. */
export interface PackageDialogProps {
  target: Package;
  onClose: () => void;
}
