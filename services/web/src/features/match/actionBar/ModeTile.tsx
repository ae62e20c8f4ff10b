// The action that Great Works, Sea Forts or the teams add. No match has more than one of them.
import { t } from '@lingui/core/macro';
import type { ComponentProps } from 'react';
import type { ClaimedWork } from '@/api/protocol';
import { FortPicture, WorkPicture } from '@/game/art/scenarioPictures';
import { SupplyChips } from '@/game/cards/SupplyChips';
import { rulesOf, workOf } from '@/game/scenarioPanels/standing';
import { useTable } from '@/game/table/table';
import { Icon } from '@/ui/Picture';
import { KEYS } from '../keyboard/keys';
import { useDraft } from '../state/draft';
import { movesOf } from '../state/legal';
import styles from './Actions.module.css';
import { ActionTile } from './ActionTile';

interface PanelTileProps extends Pick<
  ComponentProps<typeof ActionTile>,
  'name' | 'picture' | 'isOpen' | 'isIdle'
> {
  action: 'claim' | 'battle' | 'share';

  caption: string;
}

function PanelTile({ action, caption, ...tile }: PanelTileProps) {
  const { task, begin } = useDraft();
  const pressed = task?.kind === action;
  return (
    <ActionTile
      {...tile}
      action={action}
      shortcut={action === 'share' ? KEYS.share : KEYS.scenario}
      pressed={pressed}
      onPress={() => begin(pressed ? {} : { task: { kind: action } })}
    >
      <span className={styles.once}>{caption}</span>
    </ActionTile>
  );
}

function StageTile({ work }: ClaimedWork) {
  const { rules, play } = useTable();
  const cost = rulesOf(rules, 'great_works')?.works.find((rule) => rule.work === work)?.cost;
  return (
    <ActionTile
      action="stage"
      name={t({ context: 'of a Work', message: 'Stage' })}
      shortcut={KEYS.scenario}
      picture={<WorkPicture work={work} />}
      onPress={() => void play({ type: 'stage' })}
    >
      {cost && <SupplyChips bundle={cost} spread />}
    </ActionTile>
  );
}

export function ModeTile() {
  const { match, rules, mine } = useTable();
  if (!mine) return null;
  if (rules.teams)
    return (
      <PanelTile
        action="share"
        name={t`Give`}
        picture={<Icon name="people" className={styles.icon} />}
        caption={t({ comment: 'Under “Give”', message: 'to a partner' })}
      />
    );
  if (match.scenario?.name === 'sea_forts')
    return (
      <PanelTile
        action="battle"
        name={t`Battle`}
        picture={<FortPicture colour={mine.colour} />}
        caption={t({ comment: 'Under “Battle”', message: 'ends the turn' })}
      />
    );
  if (match.scenario?.name !== 'great_works') return null;
  const claimed = workOf(match, mine.seat);
  if (claimed) return <StageTile {...claimed} />;
  return (
    <PanelTile
      action="claim"
      name={t`Claim`}
      picture={<Icon name="hammer" className={styles.icon} />}
      caption={t({ comment: 'Under “Claim”', message: 'a Work' })}
      isOpen
      isIdle={movesOf(match.legal, 'claim').length === 0}
    />
  );
}
