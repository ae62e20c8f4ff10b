import { TeamPicture } from '@/game/art/scenarioPictures';
import { teamLabel } from '@/game/words/scenarios';
import type { Owner } from './TimeChart';

/** As their emblems. */
const TEAM_STROKES = ['var(--gold-edge)', 'var(--action)'];

/** For a chart with a line for each team. */
export const teamOwners = () =>
  TEAM_STROKES.map<Owner>((stroke, team) => ({
    name: teamLabel(team),
    stroke,
    badge: <TeamPicture team={team} size={20} />,
  }));
