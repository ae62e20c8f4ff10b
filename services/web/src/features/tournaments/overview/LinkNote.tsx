import { t } from '@lingui/core/macro';
import type { TournamentView } from '@/api/protocol';
import { Note } from '@/ui/Note';
import { useJoinCode } from '../live/useJoinCode';
import { membersOnlyText } from './terms';

/** Whom the tournament's link lets in, for somebody who is about to give it. */
export function LinkNote({ view }: { view: TournamentView }) {
  const joinCode = useJoinCode(view);
  if (view.settings.access === 'club') return <Note>{membersOnlyText()}</Note>;
  return joinCode && <Note>{t`Anybody who has this link can enter.`}</Note>;
}
