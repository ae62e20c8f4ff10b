import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { PieceKind } from '@/game/art/manifest';
import { PiecePicture } from '@/game/art/pictures';
import { heldCards } from '@/game/cards/cards';
import { MuteOrReport } from '@/game/chat/MuteOrReport';
import { awardScores } from '@/game/modules/awards';
import { FinishRateTag } from '@/game/people/FinishRateTag';
import { userPath } from '@/game/routes/routes';
import { hasIslandPoints } from '@/game/scenarioPanels/standing';
import { pieceKindsOn, stockOf } from '@/game/table/pieces';
import { useTable, type SeatedPlayer } from '@/game/table/table';
import { cardName } from '@/game/words/cards';
import { Dialog } from '@/ui/Dialog';
import { Switch } from '@/ui/fields';
import { listOf } from '@/ui/language/formats';
import { NewTabLink } from '@/ui/NewTabLink';
import { Icon } from '@/ui/Picture';
import { movesOf } from '../state/legal';
import { Harbors } from './Harbors';
import { ModeDetails } from './ModeDetails';
import styles from './PlayerDetails.module.css';
import { Rating } from './Rating';
import { SiegeDetails } from './SiegeDetails';
import { Tracked } from './Tracked';
import { YieldTable } from './YieldTable';

function piecesLeft(piece: PieceKind, count: number): string {
  switch (piece) {
    case 'trail':
      return plural(count, { one: '# Trail left', other: '# Trails left' });
    case 'ship':
      return plural(count, { one: '# Ship left', other: '# Ships left' });
    case 'camp':
      return plural(count, { one: '# Camp left', other: '# Camps left' });
    case 'stronghold':
      return plural(count, { one: '# Stronghold left', other: '# Strongholds left' });
  }
}

export function PlayerDetails({
  seatedPlayer,
  onClose,
}: {
  seatedPlayer: SeatedPlayer;
  onClose: () => void;
}) {
  const table = useTable();
  const { board, match, rules, play } = table;
  const shutOut = movesOf(match.legal, 'shut_out').find(({ rival }) => rival === seatedPlayer.seat);
  const { user, finish_rate: finishRate } = seatedPlayer.player ?? {};
  const played = heldCards(seatedPlayer.standing.played).map(
    ({ card, count }) => `${cardName(card, rules)} × ${count}`,
  );
  const [cards, islandPoints] = [listOf(played) || t`none`, seatedPlayer.standing.island_points];
  return (
    <Dialog title={seatedPlayer.name} onClose={onClose}>
      {user && <Rating user={user} />}
      {finishRate && (
        <p>
          <FinishRateTag rate={finishRate} explained />
        </p>
      )}
      <YieldTable seatedPlayer={seatedPlayer} />
      <Harbors seatedPlayer={seatedPlayer} />
      <ul aria-label={t`Pieces left`} className={styles.stock}>
        {pieceKindsOn(board).map((piece) => (
          <li key={piece}>
            <PiecePicture piece={piece} colour={seatedPlayer.colour} size={48} />
            {piecesLeft(piece, stockOf(seatedPlayer, piece))}
          </li>
        ))}
      </ul>
      {match.siege ? (
        <SiegeDetails seatedPlayer={seatedPlayer} />
      ) : (
        <p>
          <b>{t`Cards played:`}</b> {cards}
        </p>
      )}
      {awardScores(match.other_awards ?? [], seatedPlayer.seat).map(
        ({ award, measure, count, held, name }) => (
          <p key={award}>
            {held ? (
              <Trans>
                <b>{measure}:</b> {count}, and holds the {name}
              </Trans>
            ) : (
              <Trans>
                <b>{measure}:</b> {count}
              </Trans>
            )}
          </p>
        ),
      )}
      <ModeDetails seatedPlayer={seatedPlayer} />
      {hasIslandPoints(table) && (
        <p>
          <b>{t`Island points:`}</b> {islandPoints}
        </p>
      )}
      {seatedPlayer.tracked && (
        <div>
          <b>{match.siege ? t`Known cards:` : t`Known supplies:`}</b>
          <Tracked bounds={seatedPlayer.tracked} className={styles.tracked} />
        </div>
      )}
      {user && (
        <NewTabLink href={userPath(user)} className={styles.profile}>
          <Icon name="person" /> {t`Open the profile`}
        </NewTabLink>
      )}
      {shutOut && (
        <Switch
          label={t`Refuse their offers`}
          value={!shutOut.shut}
          onChange={() => void play(shutOut)}
        />
      )}
      {seatedPlayer.player && <MuteOrReport player={seatedPlayer.player} />}
    </Dialog>
  );
}
