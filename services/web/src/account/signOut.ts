import { navigate } from '../app/navigation';
import { post, request } from '../connection/http';
import { forgetPlacesOfAccount } from '../connection/places';
import { currentSession, endSession } from './session';

/** This browser forgets the account and its seats, whether or not the server can be told. */
export function signOut() {
  const session = currentSession();
  navigate('/');
  endSession();
  forgetPlacesOfAccount();
  if (session) void request('/auth/logout', post({ refresh_token: session.refresh }));
}
