import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { request } from '@/api/account/request';
import type { PageText, SitePage } from '@/api/protocol';
import { reloadQueries } from '@/api/requests/queryClient';
import { useGet } from '@/api/requests/useLoaded';
import { Unloaded } from '@/game/requests/Unloaded';
import { useAction } from '@/game/requests/useAction';
import { Segmented, TextArea } from '@/ui/fields';
import { Form } from '@/ui/Form';
import { Note } from '@/ui/Note';
import { Panel } from '@/ui/Panel';
import { Prose } from '@/ui/Prose';
import { SaveRow } from './SaveRow';
import styles from './site.module.css';

const NO_TEXT: PageText = { markdown: '', html: '' };

type ByPage<T> = Partial<Record<SitePage, T>>;

/** The terms, the privacy notice and the imprint. `written` are those that exist. */
export function PageEditor({ written }: { written: SitePage[] }) {
  const [page, setPage] = useState<SitePage>('terms');
  // By page, so that a look at another loses nothing that was typed.
  const [drafts, setDrafts] = useState<ByPage<string>>({});
  const [saved, setSaved] = useState<ByPage<PageText>>({});
  const { run, pending, done, dismiss, problem } = useAction();
  const exists = written.includes(page);
  const loaded = useGet(
    '/site/pages/{page}',
    { path: { page } },
    { enabled: exists && !saved[page] },
  );
  const stored = saved[page] ?? (exists ? loaded.value : NO_TEXT);
  const markdown = drafts[page] ?? stored?.markdown ?? '';

  const save = async () => {
    const params = { path: { page } };
    const text = await request('put', '/site/pages/{page}', { params, body: { markdown } });
    setSaved((others) => ({ ...others, [page]: text }));
    reloadQueries('/site/pages/{page}');
  };

  return (
    <Panel title={t`Terms, privacy and imprint`}>
      <Segmented
        label={t`The page to write`}
        choices={[
          { value: 'terms', label: t`Terms` },
          { value: 'privacy', label: t`Privacy` },
          { value: 'imprint', label: t`Imprint` },
        ]}
        value={page}
        onChange={(next) => {
          setPage(next);
          dismiss();
        }}
      />
      {stored ? (
        <div className={styles.halves}>
          <Form onSubmit={() => run(save)}>
            <TextArea
              label={t`Its text, in Markdown`}
              hint={t`The footer links to each page that has a text. Saving an empty text removes the page.`}
              rows={10}
              value={markdown}
              onChange={(typed) => {
                setDrafts({ ...drafts, [page]: typed });
                dismiss();
              }}
            />
            <SaveRow pending={pending} saved={done} problem={problem} />
          </Form>
          <section tabIndex={0} aria-label={t`As it is published`} className={styles.published}>
            {stored.html.trim() ? (
              <Prose html={stored.html} />
            ) : (
              <Note>{t`This page is not published. Once you save a text, it is shown here.`}</Note>
            )}
          </section>
        </div>
      ) : (
        <Unloaded {...loaded} />
      )}
    </Panel>
  );
}
