import { msg, t } from '@lingui/core/macro';
import { useRuleset } from '@/api/requests/rules';
import { LargeTables, Sea } from '@/features/learn/advanced';
import { Building, Cards, Goal, Land, Start, Trade, Turn, Warden } from '@/features/learn/basics';
import { Course, type Chapter } from '@/features/learn/Course';
import { LessonList } from '@/features/learn/LessonList';
import type { LessonProps } from '@/features/learn/parts/Lesson';
import { SEA_MAP } from '@/game/maps/facts';
import { useHasSiege } from '@/game/modes/useHasSiege';
import { usePageTitle } from '@/game/routes/pages';
import { LEARN_SIEGE_PATH } from '@/game/routes/routes';
import { Link } from '@/ui/Link';
import { Page } from '@/ui/page/Page';

const CHAPTERS: Chapter<LessonProps>[] = [
  { id: 'goal', title: msg`The goal`, Body: Goal },
  { id: 'island', title: msg`The island`, Body: Land },
  { id: 'start', title: msg`Your start`, Body: Start },
  { id: 'turn', title: msg`A turn`, Body: Turn },
  { id: 'building', title: msg`Building`, Body: Building },
  { id: 'trade', title: msg({ context: 'noun', message: 'Trade' }), Body: Trade },
  { id: 'warden', title: msg`The Warden`, Body: Warden },
  { id: 'cards', title: msg`Cards`, Body: Cards },
  { id: 'sea', title: msg`The sea`, Body: Sea },
  { id: 'six', title: msg`Five and six seats`, Body: LargeTables },
];

const MORE: Chapter<LessonProps> = {
  id: 'more',
  title: msg`More ways to play`,
  Body: () => <LessonList />,
};

export function LearnPage() {
  const rules = useRuleset('classic');
  const seaRules = useRuleset(SEA_MAP);
  const hasModes = useHasSiege();
  usePageTitle('learn');
  return (
    <Page>
      <Course
        mode="classic"
        title={t`How to play`}
        lead={t`Roll, gather, bargain, build. The first eight chapters are all that a first match needs.`}
        other={<Link href={LEARN_SIEGE_PATH}>{t`Learn Siege`}</Link>}
        chapters={hasModes ? [...CHAPTERS, MORE] : CHAPTERS}
        given={rules && seaRules && { rules, seaRules }}
      />
    </Page>
  );
}
