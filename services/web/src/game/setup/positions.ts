import { selectOrdinal } from '@lingui/core/macro';
import type { Colour } from '@/api/protocol';

const COLOURS: Colour[] = ['red', 'blue', 'orange', 'white', 'green', 'purple', 'pink', 'black'];

/** Turn positions count from 0, as seats do. */
export const ordinalOf = (position: number) =>
  selectOrdinal({ place: position + 1 }, { one: '#st', two: '#nd', few: '#rd', other: '#th' });

/** Tells starts apart before they have owners. */
export const colourOf = (position: number) => COLOURS[position] ?? 'white';
