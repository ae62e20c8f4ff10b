import { readStored, writeStored } from '@/ui/stored';
import { currentAccount } from './session';

export const NAME_LENGTH_MAX = 32;

const MANNERS = ['Bold', 'Brisk', 'Calm', 'Canny', 'Keen', 'Merry', 'Nimble', 'Stout', 'Wry'];
const CREATURES = [
  'Badger',
  'Finch',
  'Hare',
  'Heron',
  'Marten',
  'Otter',
  'Puffin',
  'Stoat',
  'Wren',
];

const anyOf = (words: string[]) => words[Math.floor(Math.random() * words.length)];

export const keepPlayerName = (name: string) => writeStored('name', name);

const madeUp = `${anyOf(MANNERS)} ${anyOf(CREATURES)}`;

/** The account's name, the one last used here, or a made-up one, so that a first match needs no form. */
export const playerName = () => currentAccount()?.user.name || readStored('name')?.trim() || madeUp;
