// `ws` makes the handshake, sends and answers pings, but data frames are read here, with no copy.
// Through Node's streams, 10,000 watchers would take a whole core, and their lag would be the driver's.

import { connect } from 'node:net';
import WebSocket from 'ws';

const FIRST_CONTROL_OPCODE = 8;
const readBuffer = Buffer.allocUnsafe(256 * 1_024);

/** Gives what is left: the beginning of a frame. No server here splits a message into fragments. */
export function splitFrames(bytes: Buffer, take: (frame: Buffer, headerLength: number) => void) {
  let at = 0;
  while (at + 2 <= bytes.length) {
    const short = bytes[at + 1]!;
    const headerLength = short < 126 ? 2 : short === 126 ? 4 : 10;
    if (at + headerLength > bytes.length) break;
    const width = Math.min(4, headerLength - 2);
    const length = width ? bytes.readUIntBE(at + headerLength - width, width) : short;
    if (at + headerLength + length > bytes.length) break;
    take(bytes.subarray(at, (at += headerLength + length)), headerLength);
  }
  return at < bytes.length ? Buffer.from(bytes.subarray(at)) : undefined;
}

/** A message's bytes last only until `hear` returns. */
export function openLeanSocket(url: URL, protocols: string[], hear: (message: Buffer) => void) {
  let unfinished: Buffer | undefined;
  const passToLibrary = (bytes: Buffer) => tcp.emit('data', Buffer.from(bytes));
  const take = (frame: Buffer, headerLength: number) => {
    if ((frame[0]! & 0x0f) >= FIRST_CONTROL_OPCODE) passToLibrary(frame);
    else hear(frame.subarray(headerLength));
  };
  const callback = (length: number) => {
    let bytes = readBuffer.subarray(0, length);
    if (socket.readyState === WebSocket.CONNECTING) {
      const blankLine = bytes.indexOf('\r\n\r\n');
      const headLength = blankLine < 0 ? length : blankLine + 4;
      passToLibrary(bytes.subarray(0, headLength));
      bytes = bytes.subarray(headLength);
    }
    unfinished = splitFrames(unfinished ? Buffer.concat([unfinished, bytes]) : bytes, take);
    return true;
  };
  const onread = { buffer: readBuffer, callback };
  const tcp = connect({ host: url.hostname, port: Number(url.port), onread });
  const options = { perMessageDeflate: false, createConnection: () => tcp };
  const socket: WebSocket = new WebSocket(url, protocols, options);
  return socket;
}
