import { t } from '@lingui/core/macro';
import { eitherOf } from '@/ui/language/formats';
import styles from './apiReference.module.css';
import { Description } from './Description';
import { Fields } from './Fields';
import type { Body, Operation } from './reference';
import { TypeName } from './TypeName';

function callersOf({ security = [{}], summary = '' }: Operation): string {
  // OpenAPI has no word for a role, so the summary begins with it.
  if (/^For an operator[.:]/.test(summary)) return t`An operator, with a bearer token`;
  if (/^For (a moderator[.:]|an operator, or the moderator)/.test(summary))
    return t`A moderator or an operator, with a bearer token`;
  const schemes = security.map((each) => Object.keys(each)[0]);
  if (schemes.every((scheme) => !scheme)) return t`Anybody`;
  const names = schemes.flatMap((scheme) => {
    if (!scheme) return [];
    return scheme === 'account' ? t`an account’s token` : t`the token of a place in a room`;
  });
  const tokens = eitherOf(names);
  return schemes.includes(undefined)
    ? t`Anybody. The bearer token is optional: ${tokens}`
    : t`Whoever has this bearer token: ${tokens}`;
}

function Content({ body: { content = {}, description } }: { body: Body }) {
  const kinds = Object.entries(content);
  return (
    <>
      {kinds.length === 0 && <small>{t`No body`}</small>}
      {kinds.map(([kind, { schema }]) =>
        schema && kind === 'application/json' ? (
          <TypeName key={kind} schema={schema} />
        ) : (
          <code key={kind}>{kind}</code>
        ),
      )}
      <Description text={description} />
    </>
  );
}

export function RouteDetails({ route }: { route: Operation }) {
  const { description, parameters = [], requestBody, responses } = route;
  return (
    <>
      <Description text={description} />
      <h3>{t`Who may call it`}</h3>
      <p>{callersOf(route)}</p>
      {parameters.length > 0 && (
        <>
          <h3>{t`Parameters`}</h3>
          <Fields fields={parameters} />
        </>
      )}
      {requestBody && (
        <>
          <h3>{t`Body`}</h3>
          <Content body={requestBody} />
        </>
      )}
      <h3>{t({ context: 'over HTTP', message: 'Answers' })}</h3>
      <dl className={styles.fields}>
        {Object.entries(responses).map(([status, body]) => (
          <div key={status}>
            <dt>{status === 'default' ? t`Any other` : <code>{status}</code>}</dt>
            <dd>
              <Content body={body} />
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}
