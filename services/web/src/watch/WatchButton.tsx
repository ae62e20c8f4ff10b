import type { ComponentProps } from 'react';
import { navigate, watchPath } from '../app/navigation';
import type { Refusal } from '../protocol';
import { Button } from '../ui/Button';

/** Whether a refusal to seat somebody means that there is a table to watch instead. */
export const isSeatless = (refusal: Refusal | null) =>
  refusal?.code === 'room_full' || refusal?.code === 'match_started';

/** Leads to a room's live view. */
export function WatchButton({ code, ...button }: { code: string } & ComponentProps<typeof Button>) {
  return <Button tone="primary" icon="eye" onClick={() => navigate(watchPath(code))} {...button} />;
}
