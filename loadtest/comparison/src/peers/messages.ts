/** The Colyseus room's message types. Numbers are its cheapest kind. */
export const MESSAGE = { move: 0, greeting: 1, update: 2, scene: 3 } as const;
