import { t } from '@lingui/core/macro';
import { request } from '@/api/account/request';
import { useGet } from '@/api/requests/useLoaded';
import { Unloaded } from '@/game/requests/Unloaded';
import { useAction } from '@/game/requests/useAction';
import { TextArea } from '@/ui/fields';
import { Form } from '@/ui/Form';
import { Note } from '@/ui/Note';
import { Panel } from '@/ui/Panel';
import { SaveRow } from './SaveRow';
import styles from './site.module.css';
import { useDraft } from './useDraft';

const NO_WORDS = { refused_words: [], reserved_names: [] };

export function WordListsForm() {
  const loaded = useGet('/site/words');
  const action = useAction('refused_words', 'reserved_names');
  const { run, pending, done, dismiss, problem, problemAt } = action;
  const [body, edit] = useDraft(loaded.value ?? NO_WORDS, dismiss);
  const save = () => request('put', '/site/words', { body }).then(loaded.reload);
  return (
    <Panel title={t`Words and names`}>
      <Note>{t`Write one a line. Capitals, accents and look-alike letters make no difference.`}</Note>
      {loaded.value ? (
        <Form onSubmit={() => run(save)}>
          <div className={styles.halves}>
            <TextArea
              label={t`Refused words`}
              hint={t`Whole words or phrases. A * at either end also matches within a word: toad* refuses “toadstool” too.`}
              rows={6}
              spellCheck={false}
              value={body.refused_words.join('\n')}
              problem={problemAt('refused_words')}
              onChange={(typed) => edit({ refused_words: typed.split('\n') })}
            />
            <TextArea
              label={t`Reserved names`}
              hint={t`Only operators and moderators may take these. Names that are in use already stay.`}
              rows={6}
              spellCheck={false}
              value={body.reserved_names.join('\n')}
              problem={problemAt('reserved_names')}
              onChange={(typed) => edit({ reserved_names: typed.split('\n') })}
            />
          </div>
          <SaveRow pending={pending} saved={done} problem={problem} />
        </Form>
      ) : (
        <Unloaded {...loaded} />
      )}
    </Panel>
  );
}
