import { storedSecret } from './storedSecret';

/** A secret by which the server knows this browser again, when it signs in or joins a room. */
export const deviceId = () => storedSecret('device');
