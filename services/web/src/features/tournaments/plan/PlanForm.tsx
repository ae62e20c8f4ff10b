import { t } from '@lingui/core/macro';
import { useEffect, useId, useState } from 'react';
import type { MapInfo, PlanTournament, TournamentLimits, TournamentSettings } from '@/api/protocol';
import { factsOfFile, type CheckedMap } from '@/game/maps/facts';
import { roomModeName } from '@/game/modes/roomModes';
import { modesOf } from '@/game/options/terms';
import { useNewRoomDraft } from '@/game/options/useNewRoomDraft';
import { useAction } from '@/game/requests/useAction';
import { Button } from '@/ui/Button';
import { TextField } from '@/ui/fields';
import { Form } from '@/ui/Form';
import { asFacts } from '@/ui/language/formats';
import { Note } from '@/ui/Note';
import { Loading } from '@/ui/Placeholders';
import { Problem } from '@/ui/Problem';
import { Tabs } from '@/ui/Tabs';
import { accessText, formatText } from '../overview/terms';
import { EntryFields } from './EntryFields';
import { GameFields } from './GameFields';
import { asFieldTime, fromFieldTime } from './localTime';
import { MatchFields } from './MatchFields';
import styles from './Plan.module.css';
import { RoundFields } from './RoundFields';

type Group = 'entry' | 'rounds' | 'game' | 'rules';

interface PlanFormProps {
  initial: TournamentSettings;
  /** The facts of the map's file that the tournament has already, if it has one. */
  keptMap?: MapInfo;
  limits: TournamentLimits;
  /** Of the button. */
  label: string;
  onSubmit: (plan: PlanTournament) => Promise<void>;
}

/** A name, a time and one button. All else has a default, and is folded away. */
export function PlanForm({ initial, keptMap, limits, label, onSubmit }: PlanFormProps) {
  const form = useId();
  const [settings, setSettings] = useState(initial);
  const [start, setStart] = useState(() => asFieldTime(initial.starts_at));
  const [mapFile, setMapFile] = useState<CheckedMap>();
  const [group, setGroup] = useState<Group | null>(null);
  const { roomDraft, lacksMap } = useNewRoomDraft(
    settings.options,
    mapFile ? factsOfFile(mapFile) : keptMap,
  );
  const { run, pending, refusal, problem, problemAt } = useAction('name', 'starts_at');

  // The button stays in view, but the field that is refused may have been scrolled away.
  useEffect(() => {
    if (refusal) document.querySelector<HTMLElement>('main [aria-invalid]')?.focus();
  }, [refusal]);

  const change = (changed: Partial<TournamentSettings>) =>
    setSettings((held) => ({ ...held, ...changed }));
  const fields = { settings, limits, change };
  const submit = () =>
    onSubmit({
      settings: { ...settings, name: settings.name.trim(), starts_at: fromFieldTime(start) },
      map_file: settings.options.map === 'custom' ? mapFile : undefined,
    });
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll('_', ' ');

  return (
    <div className={styles.plan}>
      <Form id={form} onSubmit={() => run(submit)}>
        <TextField
          label={t`Name`}
          required
          maxLength={limits.name_chars}
          value={settings.name}
          problem={problemAt('name')}
          onChange={(name) => change({ name })}
        />
        <TextField
          label={t({ context: 'time of a tournament', message: 'Start' })}
          hint={t`In your time zone (${zone}). Everybody sees it in their own.`}
          type="datetime-local"
          required
          value={start}
          problem={problemAt('starts_at')}
          onChange={setStart}
        />
      </Form>
      <div className={styles.summary}>
        <Note>
          {asFacts([
            ...(roomDraft ? modesOf(roomDraft).map(roomModeName) : []),
            formatText(settings),
            accessText(settings),
            settings.real_boards && t`Real boards`,
          ])}
        </Note>
        <Button
          icon="sliders"
          aria-expanded={group !== null}
          onClick={() => setGroup(group ? null : 'entry')}
        >
          {t`More options`}
        </Button>
      </div>
      {group && (
        <Tabs<Group>
          label={t`Groups of options`}
          names={{ entry: t`Entrants`, rounds: t`Rounds`, game: t`Game`, rules: t`Rules` }}
          current={group}
          className={styles.group}
          onChange={setGroup}
        >
          {group === 'entry' && <EntryFields {...fields} />}
          {group === 'rounds' && <RoundFields {...fields} />}
          {group === 'game' &&
            (roomDraft ? (
              <GameFields {...fields} roomDraft={roomDraft} onMapFile={setMapFile} />
            ) : (
              !lacksMap && <Loading />
            ))}
          {group === 'rules' && roomDraft && <MatchFields {...fields} map={roomDraft.map} />}
        </Tabs>
      )}
      {lacksMap && (
        <>
          <Problem>{t`These options need a map that this site does not have.`}</Problem>
          <Button onClick={() => change({ options: limits.defaults.options })}>
            {t`Start from the usual options`}
          </Button>
        </>
      )}
      <div className={styles.submit}>
        <Problem>{problem}</Problem>
        <Button type="submit" form={form} tone="primary" size="large" disabled={pending}>
          {label}
        </Button>
      </div>
    </div>
  );
}
