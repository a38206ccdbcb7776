/** The worker: it runs the program, so that nothing the program does can freeze the page. */
import type { Request } from '../protocol.ts';
import { Workbench } from './workbench.ts';

const workbench = new Workbench((report) => postMessage(report));
addEventListener('message', ({ data }: MessageEvent<Request>) => workbench.handle(data));
