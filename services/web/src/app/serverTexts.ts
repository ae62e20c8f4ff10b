// Texts that only the server shows. They are here to get into the catalogs, where it finds each by its
// context. It fills in a plain `{name}`, and knows nothing else of ICU.

import { msg } from '@lingui/core/macro';

export const SERVER_TEXTS = [
  msg({ context: 'mail.verification.subject', message: 'Confirm your address for {site}' }),
  msg({
    context: 'mail.verification.body',
    message:
      'This address was given for the {site} account "{name}", so that a forgotten password can be reset. To confirm that it is yours, open this link within a day:\n\n{link}\n\nIf that is not your account, you need do nothing.',
  }),
  msg({ context: 'mail.reset.subject', message: 'Reset your {site} password' }),
  msg({
    context: 'mail.reset.body',
    message:
      'Somebody has asked to reset the password of the {site} account "{name}". To choose a new one, open this link within an hour:\n\n{link}\n\nIf it was not you, you need do nothing. Your password stays as it is.',
  }),
  msg({
    context: 'page.home.description',
    message:
      'A hex strategy game of building and bargaining for two to eight, in the browser. Nothing to install, balanced boards, and dice that anyone can check.',
  }),
  msg({
    context: 'page.planner.description',
    message:
      'Deal a balanced board and starts of exactly equal value for a game at your own table, for two to eight. Print it, share it or play it online.',
  }),
  msg({
    context: 'page.learn.description',
    message:
      'The rules of Hexmoot in five minutes, with pictures: supplies, building, trade, the Warden, the sea, and five and six seats. No experience needed.',
  }),
  msg({
    context: 'page.siege.description',
    message:
      'The Siege expansion for those who know Hexmoot, with pictures and things to try: Goods, tracks, Guards, the Horde and every Boon.',
  }),
  msg({ context: 'page.room.title', message: 'You are invited to room {code} | {site}' }),
  msg({
    context: 'page.room.description',
    message: 'Take a seat in this room. It is played in the browser, with nothing to install.',
  }),
  msg({ context: 'page.watch.title', message: 'Watch room {code} | {site}' }),
  msg({ context: 'page.watch.description', message: 'Watch this match live, in the browser.' }),
  msg({ context: 'page.tournament.title', message: 'A tournament | {site}' }),
  msg({
    context: 'page.tournament.description',
    message: 'Enter it, or follow its tables and standings live, in the browser.',
  }),
  msg({ context: 'page.club.title', message: 'A club | {site}' }),
  msg({ context: 'page.club.description', message: 'Its rooms, tournaments and leagues.' }),
  msg({ context: 'page.other.title', message: '{site}' }),
  msg({
    context: 'page.other.description',
    message: 'A hex strategy game of building and bargaining, in the browser.',
  }),
  msg({ context: 'notice.noScript', message: 'Hexmoot needs JavaScript.' }),
  msg({
    context: 'notice.notLoaded',
    message: 'Hexmoot could not be loaded. Reload the page to try again.',
  }),
  msg({
    context: 'notice.oldBrowser',
    message:
      'This browser is too old for Hexmoot. It needs Chrome or Edge 114, Firefox 125 or Safari 17 (iOS 17), or a later version.',
  }),
];
