import { t } from '@lingui/core/macro';
import { Fragment, useState } from 'react';
import type { Cards, Hand, Seat } from '@/api/protocol';
import type { Rules } from '@/api/sockets/olderServer';
import { SupplyPicture } from '@/game/art/pictures';
import { countOf, kindsOf, makeBundle } from '@/game/cards/bundle';
import { CardArt } from '@/game/cards/CardArt';
import { cardCount, CARDS, cardsOf, makeCards } from '@/game/cards/cards';
import { useSession } from '@/game/room/session';
import { useTable } from '@/game/table/table';
import { cardName } from '@/game/words/cards';
import { supplyName } from '@/game/words/words';
import { Button } from '@/ui/Button';
import { Hint } from '@/ui/Hint';
import { CountsForm, PICTURE_PX } from './CountsForm';
import styles from './DevPanel.module.css';
import { SeatButtons, Section } from './parts';
import { BoonsForm, LevelsForm } from './SiegeTools';
import type { ToolsProps } from './useTools';

type HandProps = ToolsProps & { seat: Seat; hand: Hand };

/** The standard five, even where the deck lacks one, and then the host's own. */
const kindsOfCards = (rules: Rules) => [...new Set([...CARDS, ...cardsOf(rules)])];

function SuppliesForm({ run, seat, hand }: HandProps) {
  const kinds = kindsOf(useTable().rules);
  return (
    <CountsForm
      label={t`Set supplies`}
      counts={kinds.map((supply) => ({
        name: supplyName(supply),
        picture: <SupplyPicture supply={supply} size={PICTURE_PX} />,
        value: countOf(hand.supplies, supply),
      }))}
      onSet={(counts) =>
        run({
          type: 'set_supplies',
          seat,
          supplies: makeBundle((kind) => counts[kinds.indexOf(kind)] ?? 0),
        })
      }
    />
  );
}

function CardsForm({ run, seat, hand }: HandProps) {
  const { rules } = useTable();
  const kinds = kindsOfCards(rules);
  return (
    <CountsForm
      label={t`Set cards`}
      counts={kinds.map((card) => ({
        name: cardName(card, rules),
        picture: <CardArt card={card} ruleset={rules} size={PICTURE_PX} />,
        value: cardCount(hand.cards, card),
      }))}
      onSet={(counts) =>
        run({
          type: 'set_cards',
          seat,
          cards: makeCards((kind) => counts[kinds.indexOf(kind)] ?? 0),
        })
      }
    />
  );
}

function HandForms(props: HandProps) {
  const { run, seat, hand } = props;
  return (
    <>
      <SuppliesForm {...props} />
      {useTable().rules.siege ? (
        <BoonsForm run={run} seat={seat} held={hand.boons ?? []} />
      ) : (
        <CardsForm {...props} />
      )}
    </>
  );
}

function Deck({ deck }: { deck: Cards }) {
  const { rules } = useTable();
  return (
    <ul className={styles.deck}>
      {kindsOfCards(rules).map((card) => (
        <li key={card} title={cardName(card, rules)}>
          <CardArt card={card} ruleset={rules} size={PICTURE_PX} label={cardName(card, rules)} />
          {cardCount(deck, card)}
        </li>
      ))}
    </ul>
  );
}

export function HandTools({ run }: ToolsProps) {
  const { dev } = useSession();
  const { rules, seatedPlayers, mine } = useTable();
  const [seat, setSeat] = useState(mine?.seat ?? 0);
  const seatedPlayer = seatedPlayers[seat];
  const hand = dev?.hands[seat] ?? seatedPlayer?.hand;
  const inspect = (
    <Button size="small" icon="eye" onClick={() => void run({ type: 'inspect' })}>
      {rules.siege ? t`See all hands` : t`See the deck and all hands`}
    </Button>
  );
  return (
    <>
      <Section title={t`Seat`}>
        <SeatButtons chosen={seat} onPick={setSeat} />
        {/* The key drops what was typed for another seat. */}
        <Fragment key={seat}>
          {hand ? (
            <HandForms run={run} seat={seat} hand={hand} />
          ) : (
            <Hint>
              {rules.siege
                ? t`This hand is secret until you see all hands.`
                : t`This hand is secret until you see the deck and all hands.`}
            </Hint>
          )}
          <LevelsForm run={run} seat={seat} />
          <div className={styles.points}>
            <CountsForm
              label={t`Set points`}
              counts={[
                { name: t`Points`, picture: t`Points`, value: seatedPlayer?.standing.points ?? 0 },
              ]}
              onSet={([points = 0]) => run({ type: 'set_points', seat, points })}
            />
            {!rules.siege && (
              <Button
                size="small"
                icon="card"
                onClick={() => void run({ type: 'draw_card', seat })}
              >
                {t`Draw a card`}
              </Button>
            )}
          </div>
        </Fragment>
      </Section>
      {rules.siege ? (
        !dev && inspect
      ) : (
        <Section title={t`Deck`}>{dev ? <Deck deck={dev.deck} /> : inspect}</Section>
      )}
    </>
  );
}
