import type { Colour } from '@/api/protocol';

const ORDINALS = ['1st', '2nd', '3rd', '4th', '5th', '6th'];
const COLOURS: Colour[] = ['red', 'blue', 'orange', 'white', 'green', 'purple'];

/** Turn positions count from 0, as seats do. */
export const ordinalOf = (position: number) => ORDINALS[position] ?? `${position + 1}th`;

/** Tells starts apart before they have owners. */
export const colourOf = (position: number) => COLOURS[position] ?? 'white';
