import { useState } from 'react';
import { navigate, QUEUE_PATH } from '../app/navigation';
import { choicesOf, MAP_NAMES, SEAT_CHOICES, SPEED_NAMES } from '../game/words';
import { NameField } from '../home/NameField';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Segmented } from '../ui/fields';
import { Form } from '../ui/Form';
import { rememberedWish, rememberWish } from './wish';

function WishDialog({ onClose }: { onClose: () => void }) {
  const [wish, setWish] = useState(rememberedWish);
  const queue = () => {
    rememberWish(wish);
    navigate(QUEUE_PATH);
  };
  return (
    <Dialog title="Play now" onClose={onClose}>
      <Form onSubmit={queue}>
        <NameField />
        <Segmented
          label="Seats"
          choices={SEAT_CHOICES}
          value={wish.seats}
          onChange={(seats) => setWish({ ...wish, seats })}
        />
        <Segmented
          label="Map"
          choices={choicesOf(MAP_NAMES)}
          value={wish.map}
          onChange={(map) => setWish({ ...wish, map })}
        />
        <Segmented
          label="Speed"
          choices={choicesOf(SPEED_NAMES)}
          value={wish.speed}
          onChange={(speed) => setWish({ ...wish, speed })}
        />
        <Button type="submit" tone="gold" size="large">
          Find a match
        </Button>
      </Form>
    </Dialog>
  );
}

export function PlayNowButton({ className }: { className?: string }) {
  const [choosing, setChoosing] = useState(false);
  return (
    <>
      <Button
        tone="gold"
        size="large"
        icon="dice"
        className={className}
        onClick={() => setChoosing(true)}
      >
        Play now
      </Button>
      {choosing && <WishDialog onClose={() => setChoosing(false)} />}
    </>
  );
}
