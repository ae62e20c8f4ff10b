import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { request } from '@/api/account/request';
import type { QuotedLine } from '@/api/protocol';
import { useGet } from '@/api/requests/useLoaded';
import { Unloaded } from '@/game/requests/Unloaded';
import { useAction } from '@/game/requests/useAction';
import { watchPath } from '@/game/routes/routes';
import { Button, IconButton } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { navigate } from '@/ui/history';
import { Link } from '@/ui/Link';
import { Note, Notice } from '@/ui/Note';
import { Problem } from '@/ui/Problem';
import styles from '../parts/operator.module.css';
import { QuotedLines } from '../parts/QuotedLines';
import { CloseRoomButton } from '../parts/removals';
import { tabPath } from '../parts/tabs';
import { RoomFacts } from './RoomFacts';

/** A room's players and both of its chats. */
export function RoomDialog({ code, onClose }: { code: string; onClose: () => void }) {
  const loaded = useGet('/operator/rooms/{code}', { path: { code } });
  const [reported, setReported] = useState<QuotedLine>();
  const { run, pending, problem } = useAction();

  // Only a report ties a guest to a browser, so a sanction from here goes by way of one.
  const report = async (line: QuotedLine) => {
    const type = line.in_gallery ? 'gallery_line' : 'chat_line';
    const body = { subject: { type, room: code, number: line.number }, reason: '' } as const;
    await request('post', '/reports', { body });
    setReported(line);
  };

  const { room, lines = [] } = loaded.value ?? {};
  return (
    <Dialog wide title={t`Room ${code}`} onClose={onClose}>
      {!room && <Unloaded {...loaded} />}
      {room && (
        <>
          <RoomFacts room={room} />
          {lines.length === 0 ? (
            <Note>{t`Nobody has written anything here.`}</Note>
          ) : (
            <QuotedLines
              lines={lines}
              reported={reported}
              action={(line) => (
                <IconButton
                  icon="flag"
                  size="small"
                  label={t`Report this message from ${{ name: line.name }}`}
                  onClick={() => !pending && run(() => report(line))}
                />
              )}
            />
          )}
          <Problem>{problem}</Problem>
          {reported && (
            <Notice role="status">
              <Link
                className={styles.link}
                href={tabPath('reports')}
              >{t`Go to the reports, to warn, mute or ban the message’s author.`}</Link>
            </Notice>
          )}
          <div className={styles.line}>
            <Button icon="refresh" onClick={loaded.reload}>{t`Refresh`}</Button>
            {room.public && (
              <Button icon="eye" onClick={() => navigate(watchPath(code))}>{t`Watch`}</Button>
            )}
            <CloseRoomButton room={code} onClosed={onClose} />
          </div>
        </>
      )}
    </Dialog>
  );
}
