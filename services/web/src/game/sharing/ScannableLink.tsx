import { t } from '@lingui/core/macro';
import { CopyLink } from '@/ui/CopyLink';
import { QrCode } from '@/ui/QrCode';
import styles from './ScannableLink.module.css';

/** A link can hold a whole map or deck. Beyond this length its code is too fine for a camera. */
const SCANNABLE_CHARS_MAX = 500;

/** A link to one of the site's pages: to scan, to read out, and to copy. */
export function ScannableLink({ path }: { path: string }) {
  return (
    <div className={styles.link}>
      {path.length <= SCANNABLE_CHARS_MAX && (
        <>
          <QrCode text={location.origin + path} label={t`QR code of the link`} />
          <code className={styles.address}>{location.host + path}</code>
        </>
      )}
      <CopyLink path={path} label={t`Copy link`} />
    </div>
  );
}
