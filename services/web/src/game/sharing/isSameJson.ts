export const isSameJson = <T>(one: T, other: T) => JSON.stringify(one) === JSON.stringify(other);
