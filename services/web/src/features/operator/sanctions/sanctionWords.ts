import { t } from '@lingui/core/macro';
import type { SanctionKind } from '@/api/protocol';

/** What its button, its dialog and the news of its success say. */
export function sanctionWords(kind: SanctionKind, name: string) {
  switch (kind) {
    case 'warning':
      return {
        verb: t`Warn`,
        title: t`Warn ${name}`,
        effect: t`They are shown your reason, and can go on playing and writing.`,
        done: t`${name} is warned`,
      };
    case 'mute':
      return {
        verb: t`Mute`,
        title: t({ context: 'by a moderator', message: `Mute ${name}` }),
        effect: t`They can go on playing, but cannot write to anybody.`,
        done: t`${name} is muted`,
      };
    case 'ban':
      return {
        verb: t`Ban`,
        title: t`Ban ${name}`,
        effect: t`They lose their seats at once, are signed out, and cannot play until the ban ends.`,
        done: t`${name} is banned`,
      };
  }
}
