import { t } from '@lingui/core/macro';
import { Suspense, useState } from 'react';
import { useIsWaiting } from '@/api/storage/waiting';
import { QUEUE_PATH } from '@/game/routes/routes';
import { useSignInFirst } from '@/game/site/useSignInFirst';
import { Button } from '@/ui/Button';
import { navigate } from '@/ui/history';
import { lazyPart } from '@/ui/lazyPart';

const WishDialog = lazyPart(async () => (await import('./WishDialog')).WishDialog);

export function PlayNowButton({ className }: { className?: string }) {
  const [choosing, setChoosing] = useState(false);
  const isWaiting = useIsWaiting();
  const { mustSignIn, goToSignIn } = useSignInFirst();
  const play = () => {
    if (mustSignIn) goToSignIn();
    else if (isWaiting) navigate(QUEUE_PATH);
    else setChoosing(true);
  };
  return (
    <>
      <Button tone="gold" size="large" icon="dice" className={className} onClick={play}>
        {t`Play now`}
      </Button>
      <Suspense>{choosing && <WishDialog onClose={() => setChoosing(false)} />}</Suspense>
    </>
  );
}
