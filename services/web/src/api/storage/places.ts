// The rooms in which this browser has a place, with the token that resumes each.
import { readStoredList, useStoredList, writeStored } from '@/ui/stored';

/** A guest's match may be put aside for weeks. Home forgets the places that are gone. */
const PLACES_MAX = 60;

export interface Place {
  code: string;
  token: string;
  /** Set for a match against bots, until it has started. */
  startAtOnce?: boolean;
  /** The signed-in account's, which can take it back on any device. */
  ofAccount?: boolean;
  /** The one whose table this is. */
  tournament?: number;
}

const stored = () => readStoredList<Place>('places');
const without = (code: string) => stored().filter((place) => place.code !== code);
const save = (places: Place[]) =>
  writeStored('places', JSON.stringify(places.slice(0, PLACES_MAX)));

export const hasPlace = (code: string) => stored().some((place) => place.code === code);

export const keepPlace = (place: Place) => save([place, ...without(place.code)]);

export const forgetPlace = (code: string) => save(without(code));

export const forgetPlacesOfAccount = () => save(stored().filter((place) => !place.ofAccount));

/** The newest first. */
export const usePlaces = () => useStoredList<Place>('places');
