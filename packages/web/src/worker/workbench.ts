/** Carries out the page's requests, and keeps it told of the run. */
import {
  DebugError,
  type Direction,
  type Motion,
  type Stride,
  type Write,
} from '@millipedes/debugger';
import { formatKeyScript } from '@millipedes/machine';
import { type Parcel, unpackParcel } from '../parcel.ts';
import type { MemoryWishes, Mode, Report, Request, Requests, Status, Trace } from '../protocol.ts';
import { Driver } from './driver.ts';
import { MemoryView } from './memory-view.ts';
import { Run } from './run.ts';
import { statusOf, viewOf } from './view.ts';

/** While the program runs, everything but the picture is sent this often. */
const VIEW_INTERVAL_MS = 150;
/** No screen shows pictures faster than this. */
const PICTURE_INTERVAL_MS = 6;
const SEEDS = 65536;

const newSeed = (): number => Math.floor(Math.random() * SEEDS);

export class Workbench {
  private parcel: Parcel | undefined;
  private run: Run | undefined;
  private memory: MemoryView | undefined;
  private status: Status | undefined;
  private selection = '';
  private wishes: MemoryWishes = { search: '', radix: 'auto' };
  /** An edit keeps the seed, so that the game that showed a bug can show its cure. */
  private seed = newSeed();
  /** Whether the motion under way is plain running. */
  private isPlaying = false;
  private sentAt = { view: 0, picture: 0 };
  private readonly driver = new Driver(() => this.rest());

  constructor(private readonly report: (report: Report) => void) {}

  handle(request: Request): void {
    try {
      if (request.kind === 'load') this.parcel = unpackParcel(request.parcel);
      if (request.kind === 'restart') this.seed = newSeed();
      if (request.kind === 'load' || request.kind === 'restart') this.begin();
      else if (request.kind === 'describe') this.describe(request);
      else if (this.run && this.parcel?.project) this.serve(this.run, request);
    } catch (error) {
      if (!(error instanceof DebugError)) throw error;
      this.report({ kind: 'refusal', message: error.message });
      this.sendView();
    }
  }

  private begin(): void {
    const { parcel, run: earlier } = this;
    this.driver.cancel();
    if (!parcel?.project) return;
    const run = new Run(parcel.project, parcel, parcel.seed ?? this.seed, (note, delay) =>
      this.report({ kind: 'note', note, delay }),
    );
    if (earlier) run.inheritPoints(earlier);
    run.speed = earlier?.speed ?? 1;
    this.run = run;
    this.showMemory(run, this.wishes);
    this.travel(run, run.debugger.runFromHere(), 'play');
  }

  // biome-ignore format: a request a line
  private serve(run: Run, request: Request): void {
    const { debugger: target, input } = run;
    switch (request.kind) {
      case 'key': this.key(run, request); return;
      case 'releaseKeys': input.releaseAll(); return;
      case 'point': input.mouse = request.at; return;
      case 'speed': run.speed = request.factor; return;
      case 'move': this.move(run, request.stride, request.direction); return;
      case 'seek': this.seek(run, request); return;
      case 'type': this.type(run, request.text); return;
      case 'lastWrite': this.trace({ subject: `\`${request.value}\`` }, () => target.lastWrite(request.value)); return;
      case 'lastDrawing': this.tracePixel(run, request); return;
      case 'recording': this.report({ ...request, text: formatKeyScript(target.recording()) }); return;
      case 'pause': this.pause(); break;
      case 'assign': this.pause(); target.assign(request.target, request.value); break;
      case 'select': this.selection = request.value; break;
      case 'showMemory': this.showMemory(run, request); break;
      default: this.changePoints(run, request);
    }
    this.sendView();
  }

  private changePoints(run: Run, request: Request): void {
    const { debugger: target } = run;
    const point = target.points.find(({ id }) => 'id' in request && id === request.id);
    if (request.kind === 'toggleBreakpoint') target.toggleBreakpoint(request.line);
    if (request.kind === 'watch') target.addWatchpoint(request.value);
    if (request.kind === 'stopAtFindings') target.stopsAtFindings = request.stops;
    if (request.kind === 'removePoint' && point) target.remove(point);
    if (request.kind === 'changePoint' && point) {
      const { enabled = point.enabled, condition = point.condition?.text } = request;
      point.condition = condition ? target.formula(condition) : undefined;
      point.enabled = enabled;
    }
    // A motion looks out for the points that there were when it began.
    if (this.isPlaying) this.move(run, 'on', 'forward');
  }

  private describe({ name, near }: Requests['describe']): void {
    const hasValues = this.parcel?.project && this.driver.state !== 'searching';
    this.report({
      kind: 'description',
      text: hasValues ? this.memory?.describe(name, near) : undefined,
    });
  }

  private showMemory(run: Run, wishes: MemoryWishes): void {
    this.wishes = wishes;
    this.memory = new MemoryView(run.debugger, wishes);
  }

  private key({ input, debugger: { history } }: Run, { id, name, down }: Requests['key']): void {
    if (!down) input.release(id);
    // A player who presses a key during a replay takes over from there.
    else if (input.press(id, name) && this.isPlaying && history.step < history.head.step) {
      history.forgetFuture();
    }
  }

  private type(run: Run, text: string | undefined): void {
    if (this.driver.state === 'searching') this.pause();
    run.debugger.type(text);
    run.resume();
    this.driver.wake();
  }

  private move(run: Run, stride: Stride, direction: Direction): void {
    // A key that is held down must not cut one step short with the next.
    const { state, isWaitingForInput } = this.driver;
    if (state !== 'idle' && !this.isPlaying && !isWaitingForInput) return;
    this.pause();
    const forward = stride === 'on' ? 'play' : 'step';
    const motion = run.debugger.move(stride, direction);
    this.travel(run, motion, direction === 'forward' ? forward : 'search');
  }

  private seek(run: Run, { unit, to }: Requests['seek']): void {
    const { debugger: target } = run;
    this.travel(run, unit === 'frame' ? target.seekFrame(to) : target.seek(to), 'search');
  }

  private travel(run: Run, motion: Motion, manner: 'play' | 'step' | 'search'): void {
    this.pause();
    run.resume();
    run.input.forgetTaps();
    this.isPlaying = manner === 'play';
    // Running shows at once. A step or a search shows only if it takes a while.
    this.sentAt.view = this.isPlaying ? 0 : performance.now();
    const pace = (frameEnded: boolean): number => {
      const isDue = performance.now() - this.sentAt.picture >= PICTURE_INTERVAL_MS;
      const wait = run.untilDue();
      if (frameEnded && (isDue || wait > 0)) this.sendPicture();
      if (wait > VIEW_INTERVAL_MS) this.sentAt.view = 0;
      return wait;
    };
    this.driver.start({
      motion,
      pace: manner === 'search' ? undefined : pace,
      done: (stop) => {
        this.isPlaying = false;
        this.status = stop && statusOf(run.debugger, stop);
        this.sendView();
      },
    });
  }

  private tracePixel({ debugger: target }: Run, { at: { x, y } }: Requests['lastDrawing']): void {
    this.trace({ subject: `Pixel (${x}, ${y})`, pixel: { x, y } }, () => target.lastDrawing(x, y));
  }

  private trace(question: Omit<Trace, 'write'>, search: () => Motion<Write>): void {
    this.driver.cancel();
    this.isPlaying = false;
    this.sentAt.view = performance.now();
    this.driver.start({
      motion: search(),
      done: (write) => {
        this.sendView();
        this.report({ kind: 'trace', trace: { ...question, write } });
      },
    });
  }

  private pause(): void {
    if (this.driver.state !== 'idle' || !this.run?.debugger.machine.cpu.halted) {
      this.status = undefined;
    }
    this.driver.cancel();
    this.isPlaying = false;
  }

  private rest(): void {
    const isDue = performance.now() - this.sentAt.view >= VIEW_INTERVAL_MS;
    if (isDue || this.driver.isWaitingForInput) this.sendView();
  }

  private modeOf({ debugger: { machine } }: Run): Mode {
    if (this.driver.isWaitingForInput) return 'input';
    if (this.driver.state === 'paced') return 'running';
    return machine.cpu.halted ? 'ended' : 'paused';
  }

  private sendView(): void {
    const { run, memory, status, selection } = this;
    this.sentAt.view = performance.now();
    if (this.driver.state === 'searching') this.report({ kind: 'searching' });
    else if (run && memory) {
      const mode = this.modeOf(run);
      // A bitmap that is drawn slowly, with no frames to speak of, is seen to grow.
      if (mode !== 'running' || this.sentAt.view - this.sentAt.picture > VIEW_INTERVAL_MS) {
        this.sendPicture();
      }
      this.report({ kind: 'view', view: viewOf(run, { mode, status, selection, memory }) });
    }
  }

  private sendPicture(): void {
    const picture = this.run?.debugger.machine.display?.picture();
    this.sentAt.picture = performance.now();
    if (picture) this.report({ kind: 'picture', picture });
  }
}
