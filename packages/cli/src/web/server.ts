/**
 * Serves the page, and a stream of the project's parcels, to this computer alone. No request names
 * a file, so none can reach one.
 */
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { causeOf } from '@millipedes/host';
import { CommandError, ExitCode } from '../exit.ts';

const MAX_RECORDING_BYTES = 16 << 20;
const LOOPBACK = '127.0.0.1';
const HEADERS = {
  'cache-control': 'no-store',
  'x-content-type-options': 'nosniff',
  'content-security-policy': "frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
};

export class PageServer {
  private readonly server: Server = createServer((request, response) =>
    this.answer(request, response),
  );
  private readonly listeners = new Set<ServerResponse>();

  constructor(
    private readonly page: string,
    private parcel: string,
    /** Without it, the page's recordings are refused. */
    private readonly onRecording?: (text: string) => void,
  ) {}

  /** Port 0 takes any that is free. Gives the page's address. */
  async listen(port: number): Promise<string> {
    try {
      await new Promise<void>((resolve, reject) => {
        this.server.once('error', reject).listen(port, LOOPBACK, resolve);
      });
    } catch (error) {
      const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
      const cause = isTaken ? 'it is in use; choose another with --port' : causeOf(error);
      throw new CommandError(`cannot listen on port ${port}: ${cause}`, ExitCode.inputOutput);
    }
    return `http://${LOOPBACK}:${this.port}/`;
  }

  /** Tells whether the parcel is news. */
  publish(parcel: string): boolean {
    if (parcel === this.parcel) return false;
    this.parcel = parcel;
    for (const listener of this.listeners) this.send(listener);
    return true;
  }

  close(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  private get port(): number {
    return (this.server.address() as AddressInfo).port;
  }

  /** Another Host is a name that has been pointed at this computer; another Origin is another site. */
  private isOwn({ headers: { host, origin } }: IncomingMessage): boolean {
    const hosts = [LOOPBACK, 'localhost'].map(
      (name) => new URL(`http://${name}:${this.port}`).host,
    );
    return hosts.includes(host ?? '') && (origin === undefined || origin === `http://${host}`);
  }

  private answer(request: IncomingMessage, response: ServerResponse): void {
    const begin = (status: number, type: string): ServerResponse =>
      response.writeHead(status, { ...HEADERS, 'content-type': `${type}; charset=utf-8` });
    const path = request.url?.split('?')[0];
    if (!this.isOwn(request)) begin(403, 'text/plain').end('Only its own page may use this.\n');
    else if (this.takesRecording(request)) void this.receive(request, response);
    else if (request.method !== 'GET') begin(405, 'text/plain').end('Only GET is allowed.\n');
    else if (path === '/') begin(200, 'text/html').end(this.page);
    else if (path !== '/events') begin(404, 'text/plain').end('There is only the page, at /.\n');
    else {
      this.listeners.add(begin(200, 'text/event-stream'));
      response.on('close', () => this.listeners.delete(response));
      this.send(response);
    }
  }

  private takesRecording({ method, url, headers }: IncomingMessage): boolean {
    const isBounded = Number(headers['content-length']) <= MAX_RECORDING_BYTES;
    return this.onRecording !== undefined && method === 'PUT' && url === '/recording' && isBounded;
  }

  private async receive(request: IncomingMessage, response: ServerResponse): Promise<void> {
    try {
      this.onRecording?.(await text(request));
      response.writeHead(204, HEADERS).end();
    } catch (error) {
      response.writeHead(400, HEADERS).end((error as Error).message);
    }
  }

  private send(listener: ServerResponse): void {
    listener.write(`data: ${this.parcel}\n\n`);
  }
}
