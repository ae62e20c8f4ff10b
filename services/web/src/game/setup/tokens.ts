/** The two that are rolled most often are printed in red. */
export const isRed = (number: number | null) => number === 6 || number === 8;
