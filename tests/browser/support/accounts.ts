import { expect } from '@playwright/test';
import type { SignedIn } from '../../../services/web/src/api/protocol/generated';
import type { Person } from './Person';

export const PASSWORD = 'heather and gorse';

export interface Registered {
  id: number;
  /** A request under `/api/v1` as the account, which must succeed. */
  ask: <T = unknown>(method: string, path: string, data?: unknown) => Promise<T>;
}

/** Makes an account over HTTP, and signs the person's browser in to it. */
export async function register({ page }: Person, name: string, bot = false): Promise<Registered> {
  const response = await page.request.post('/api/v1/users', {
    data: { name, password: PASSWORD, bot },
  });
  await expect(response).toBeOK();
  const { access_token, refresh_token, expires_in, ...account } =
    (await response.json()) as SignedIn;
  const session = {
    access: access_token,
    refresh: refresh_token,
    renewAt: Date.now() + expires_in * 900,
    account,
  };
  await page.evaluate((text) => {
    localStorage.setItem('hexmoot.session', text);
    dispatchEvent(new StorageEvent('storage'));
  }, JSON.stringify(session));

  const ask = async <T>(method: string, path: string, data?: unknown) => {
    const headers = { Authorization: `Bearer ${access_token}` };
    const answer = await page.request.fetch(`/api/v1${path}`, { method, headers, data });
    await expect(answer).toBeOK();
    return (answer.status() === 204 ? undefined : await answer.json()) as T;
  };
  return { id: account.user.id, ask };
}

/** Through the form, from any page of a wide screen. */
export async function signIn(person: Person, name: string, password = PASSWORD) {
  const { page } = person;
  if (!page.url().includes('/sign-in')) await person.button('Sign in').click();
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill(name);
  await page.getByLabel('Password').fill(password);
  await person.button('Sign in').click();
}

/** Picks from the account's menu in the header. */
export async function chooseInAccountMenu(person: Person, item: string) {
  await person.button(/: your account$/).click();
  await person.button(item, person.page.getByRole('banner')).click();
}

export async function befriend(one: Registered, other: Registered) {
  await one.ask('PUT', `/me/friends/${other.id}`);
  await other.ask('PUT', `/me/friends/${one.id}`);
}
