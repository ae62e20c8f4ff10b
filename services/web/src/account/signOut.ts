import { navigate } from '../app/navigation';
import { post, request } from '../connection/http';
import { forgetPlacesOfAccount } from '../connection/places';
import { forgetTicket } from '../queue/ticket';
import { currentSession, endSession } from './session';

/** This browser forgets the account and its seats, whether or not the server can be told. */
export function leaveAccount() {
  const session = currentSession();
  endSession();
  forgetPlacesOfAccount();
  // A ticket that has been matched is the token of a seat.
  forgetTicket();
  if (session) void request('/auth/logout', post({ refresh_token: session.refresh }));
}

export function signOut() {
  navigate('/');
  leaveAccount();
}
