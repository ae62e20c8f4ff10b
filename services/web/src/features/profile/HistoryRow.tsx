import { selectOrdinal, t } from '@lingui/core/macro';
import { Fragment } from 'react';
import type { Finisher, MatchSummary, UserId } from '@/api/protocol';
import { ColourBadge } from '@/game/art/pictures';
import { mapTitle } from '@/game/maps/facts';
import { modeOf } from '@/game/modes/modes';
import { isScenario, moduleName } from '@/game/modules/modules';
import { asChange } from '@/game/people/numberFormats';
import { replayPath } from '@/game/routes/routes';
import { pointCount } from '@/game/words/counts';
import { ownName } from '@/game/words/ownNames';
import { classes } from '@/ui/classes';
import { asMoment } from '@/ui/dates';
import { asFacts } from '@/ui/language/formats';
import { Link } from '@/ui/Link';
import { Icon } from '@/ui/Picture';
import { Tag } from '@/ui/Tag';
import styles from './History.module.css';
import { RATING_WORDS } from './ratingWords';

const rankName = (rank: number) =>
  t({
    context: 'a final rank',
    message: selectOrdinal(rank, { one: '#st', two: '#nd', few: '#rd', other: '#th' }),
  });

/** The modes that the map's name does not tell of. */
function tagsOf({ map_module: ofMap, options: { map, modules = [] } }: MatchSummary) {
  const chosen = (['duel', 'siege', 'teams'] as const).filter((each) => modules.includes(each));
  return isScenario(ofMap) && ofMap !== map ? [ofMap, ...chosen] : chosen;
}

function Names({ players }: { players: Finisher[] }) {
  return players.map(({ name, result: { colour } }) => (
    <span key={colour}>
      <ColourBadge colour={colour} size={14} /> <bdi>{name}</bdi>{' '}
    </span>
  ));
}

export function HistoryRow({ match, user }: { match: MatchSummary; user: UserId }) {
  const seat = match.players.findIndex((player) => player.user === user);
  const own = match.players[seat];
  if (!own) return null;
  const { result, rating_change: change } = own;
  const { modules, own_deck: deck } = match.options;
  const inTeams = modules?.includes('teams') ?? false;
  const side = inTeams ? match.players.filter((_, other) => other % 2 === seat % 2) : [own];
  const points = side.reduce((sum, player) => sum + player.result.points, 0);
  const terms = [
    asMoment(match.ended_at),
    inTeams ? t`Team: ${{ points: pointCount(points) }}` : pointCount(points),
    match.rated && t`Rated`,
    match.played_on && t`Played on from another match, and unrated`,
    match.tournament ? t`Tournament` : !match.public && t`Private`,
    result.excuse === 'server_fault' && t`Not counted: the server was at fault`,
  ];
  return (
    <li>
      <Link href={replayPath(match.id)} className={styles.row}>
        <span className={classes(styles.place, result.won && styles.won)}>
          {result.won ? t`Won` : result.left ? t`Left` : rankName(result.place)}
        </span>{' '}
        <span className={styles.text}>
          <b>
            <bdi>{mapTitle({ name: match.options.map, title: match.map_title })}</bdi>{' '}
            {tagsOf(match).map((module) => (
              <Fragment key={module}>
                <Tag tone="gold">{moduleName(module)}</Tag>{' '}
              </Fragment>
            ))}
          </b>{' '}
          {deck && <small>{t`Deck: ${{ name: ownName(deck.name) }}`} </small>}
          {inTeams && (
            <span className={styles.rivals}>
              <small>{t({ context: 'before the names of partners', message: 'with' })} </small>
              <Names players={side.filter((player) => player !== own)} />
            </span>
          )}
          <span className={styles.rivals}>
            <small className={inTeams ? undefined : 'visually-hidden'}>{t`against`} </small>
            <Names players={match.players.filter((player) => !side.includes(player))} />
          </span>
          <small>{asFacts(terms)}</small>
        </span>{' '}
        {change !== null && (
          <b className={change < 0 ? styles.loss : styles.gain}>
            <span className="visually-hidden">{t(RATING_WORDS[modeOf(modules)].name)} </span>
            {asChange(change)}
          </b>
        )}{' '}
        <span className={styles.replay}>
          <span>{t`Replay`}</span> <Icon name="arrowRight" />
        </span>
      </Link>
    </li>
  );
}
