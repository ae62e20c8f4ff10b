import { msg, t } from '@lingui/core/macro';
import { readStored, writeStored } from '@/ui/stored';
import { currentAccount } from './session';

const MADE_UP_NAMES = msg({
  comment: 'Names for guests, with ASCII commas between them. Invent any that suit the language.',
  message:
    'Bold Badger, Brisk Finch, Calm Hare, Canny Heron, Keen Marten, Merry Otter, Nimble Puffin, Stout Stoat, Wry Wren, Bold Heron, Brisk Otter, Calm Puffin, Canny Stoat, Keen Wren, Merry Badger, Nimble Finch, Stout Hare, Wry Marten, Bold Otter, Brisk Wren, Calm Badger, Canny Finch, Keen Hare, Merry Heron, Nimble Marten, Stout Puffin, Wry Stoat',
});
const lot = Math.random();

export const keepPlayerName = (name: string) => writeStored('name', name);

function madeUpName(): string {
  const names = t(MADE_UP_NAMES).split(',');
  return names[Math.floor(lot * names.length)]?.trim() ?? '';
}

/** The account's name, the one last used here, or a made-up one, so that a first match needs no form. */
export const playerName = () =>
  currentAccount()?.user.name || readStored('name')?.trim() || madeUpName();
