import { once } from 'node:events';
import { createServer, request, type IncomingMessage, type ServerResponse } from 'node:http';
import { connect, type AddressInfo } from 'node:net';

/** How a gateway answers for an asset that it lacks. Release 0.1.0 does not redirect. */
export type OtherVersion = 'redirects' | 'answers 404';

/**
 * A load balancer before gateways of two versions. One server plays both: as the other version,
 * it is asked for each asset under a name that it does not have.
 */
export class TwoVersions {
  url = '';
  pageLoads = 0;
  /** The assets that the other version has been asked for. */
  readonly missed = new Set<string>();
  /** How often each asset has been asked for. */
  readonly requests = new Map<string, number>();
  /** The assets that no gateway has. */
  isGone: (path: string) => boolean = () => false;

  private readonly proxy = createServer((incoming, outgoing) => this.forward(incoming, outgoing));

  private constructor(
    private readonly port: number,
    private readonly other: OtherVersion,
  ) {}

  static async before(serverUrl: string, other: OtherVersion) {
    const balancer = new TwoVersions(Number(new URL(serverUrl).port), other);
    balancer.proxy.on('upgrade', ({ url, headers }, client) => {
      const gateway = connect(balancer.port, '127.0.0.1');
      const lines = Object.entries(headers).map(([name, value]) => `${name}: ${String(value)}\r\n`);
      gateway.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`);
      client.on('error', () => gateway.destroy()).pipe(gateway);
      gateway.on('error', () => client.destroy()).pipe(client);
    });
    await once(balancer.proxy.listen(0, '127.0.0.1'), 'listening');
    balancer.url = `http://127.0.0.1:${(balancer.proxy.address() as AddressInfo).port}`;
    return balancer;
  }

  close() {
    this.proxy.close().closeAllConnections();
  }

  /** The versions take turns at each asset, and the one that lacks it is first. */
  private reachesOtherVersion(path: string) {
    const earlier = this.requests.get(path) ?? 0;
    this.requests.set(path, earlier + 1);
    return earlier % 2 === 0 || this.isGone(path);
  }

  private forward(incoming: IncomingMessage, outgoing: ServerResponse) {
    const { method, headers } = incoming;
    let path = incoming.url ?? '/';
    const [file] = path.split('?');
    if (headers['sec-fetch-dest'] === 'document') this.pageLoads++;
    if (file.startsWith('/assets/') && this.reachesOtherVersion(file)) {
      this.missed.add(file);
      if (this.other === 'answers 404') {
        outgoing.writeHead(404, { 'cache-control': 'no-store' }).end();
        return;
      }
      path = path.replace('/assets/', '/assets/other-');
    }
    const onward = request({ host: '127.0.0.1', port: this.port, method, path, headers });
    onward.on('response', (answer) => {
      answer.pipe(outgoing.writeHead(answer.statusCode ?? 502, answer.headers));
    });
    incoming.pipe(onward.on('error', () => outgoing.destroy()));
  }
}
