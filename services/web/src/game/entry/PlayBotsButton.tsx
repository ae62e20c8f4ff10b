import { t } from '@lingui/core/macro';
import type { ComponentProps } from 'react';
import type { RoomMode } from '@/api/protocol';
import { optionsOfMode, roomModeName } from '@/game/modes/roomModes';
import { useHasSiege } from '@/game/modes/useHasSiege';
import { Button } from '@/ui/Button';
import type { useEnterRoom } from './useEnterRoom';

interface PlayBotsButtonProps extends Pick<ComponentProps<typeof Button>, 'tone' | 'size'> {
  entry: ReturnType<typeof useEnterRoom>;
  mode?: RoomMode;
}

export function PlayBotsButton({
  entry,
  mode = 'classic',
  tone = 'primary',
  size = 'large',
}: PlayBotsButtonProps) {
  const [isClassic, hasModes] = [mode === 'classic', useHasSiege()];
  return (
    <Button
      tone={tone}
      size={size}
      icon="bot"
      disabled={entry.pending || !(isClassic || hasModes)}
      onClick={() => entry.playBots(optionsOfMode(mode))}
    >
      {isClassic ? t`Play against bots` : t`${{ mode: roomModeName(mode) }} against bots`}
    </Button>
  );
}
