// QuickJS, compiled to WebAssembly. Code in it can reach nothing but the text that it is called with.
import variant from '@jitl/quickjs-singlefile-browser-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
} from 'quickjs-emscripten-core';
import { messageOf } from '../../base/errors.ts';
import { PRELUDE } from './prelude.ts';

/** Of 64 KiB. QuickJS's own limit on memory does not hold in this build, and this one does. */
const PAGES = 256;
const STACK_BYTES = 64_000;
/** QuickJS counts down from this to each call of the interrupt handler, and has no setting for it. */
const QUICKJS_COUNTDOWN = 10_000;
/** One step may sort an array, so 10,000 of them could take a minute. */
const STEPS_PER_INTERRUPT = 25;
export const MOST_STEPS_IN_A_CALL = 200_000;
/** For steps that are slow in themselves, which counting would let go on for long. */
const MOST_BUSY_MS_IN_A_CALL = 1000;
/** A longer gap between interrupts counts as this, so that one sleep of the computer stops no run. */
const LONGEST_GAP_MS = 600;
/** A module is never freed, so a machine is replaced once it has taken about this much. */
const MOST_MODULE_BYTES = 4e6;

export class CodeError extends Error {
  constructor(
    readonly kind: 'thrown' | 'unfinished' | 'endless' | 'memory' | 'recursion',
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }
}

// eslint-disable-next-line no-restricted-globals -- it can only stop a run, and changes none
const wallClockMs = (): number => performance.now();

/** `data` is JSON. The answer is a bare number, or else the decision, a space and the memory's JSON. */
export type Module = (data: string, nowMs: number, drawn: number) => number | string;

export class Machine {
  /** One that has run out of memory or stack may be in any state. */
  isWorn = false;
  /** In all its calls so far. */
  steps = 0;
  private readonly adapt: QuickJSHandle;
  private moduleBytes = 0;
  private call = { firstStep: 0, busyMs: 0, checkedMs: 0 };

  private constructor(
    private readonly context: QuickJSContext,
    heap: Int32Array,
  ) {
    this.adapt = context.unwrapResult(context.evalCode(PRELUDE, 'prelude'));
    context.runtime.setMaxStackSize(STACK_BYTES);
    const countdown = findCountdown(context, heap);
    heap[countdown] = STEPS_PER_INTERRUPT;
    context.runtime.setInterruptHandler(() => {
      heap[countdown] = STEPS_PER_INTERRUPT;
      this.steps += STEPS_PER_INTERRUPT;
      const { call } = this;
      const nowMs = wallClockMs();
      call.busyMs += Math.min(nowMs - call.checkedMs, LONGEST_GAP_MS);
      call.checkedMs = nowMs;
      return this.isOverLimit;
    });
  }

  static async start(): Promise<Machine> {
    const wasmMemory = new WebAssembly.Memory({ initial: PAGES, maximum: PAGES });
    const module = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory }));
    return new Machine(module.newContext(), new Int32Array(wasmMemory.buffer));
  }

  private get isOverLimit(): boolean {
    const { firstStep, busyMs } = this.call;
    return this.steps - firstStep > MOST_STEPS_IN_A_CALL || busyMs > MOST_BUSY_MS_IN_A_CALL;
  }

  /** Evaluates the module afresh, and returns its default export as the prelude adapts it. */
  load(source: string): Module {
    const { context } = this;
    this.moduleBytes += 4000 + 20 * source.length;
    if (this.moduleBytes > MOST_MODULE_BYTES) this.isWorn = true;
    const exports = this.guard(() => context.evalCode(source, 'policy.js', { type: 'module' }));
    const policy = this.guard(() => context.callFunction(this.adapt, context.undefined, exports));
    return (data, nowMs, drawn) => {
      const given = [context.newString(data), context.newNumber(nowMs), context.newNumber(drawn)];
      const answer = this.guard(() => context.callFunction(policy, context.undefined, given));
      const number = context.getNumber(answer);
      const read = Number.isFinite(number) ? number : context.getString(answer);
      for (const handle of given) handle.dispose();
      answer.dispose();
      return read;
    };
  }

  private guard(run: () => { value?: QuickJSHandle; error?: QuickJSHandle }): QuickJSHandle {
    this.call = { firstStep: this.steps, busyMs: 0, checkedMs: wallClockMs() };
    const wasWorn = this.isWorn;
    // Until it has returned, as it may be ended from outside.
    this.isWorn = true;
    let thrown: unknown;
    try {
      const { value, error } = run();
      if (!error) {
        this.isWorn = wasWorn;
        return value!;
      }
      thrown = this.context.dump(error);
    } catch (error) {
      // The engine round it may run out of stack first.
      thrown = { name: 'InternalError', message: messageOf(error) };
    }
    throw errorOf(thrown, this.isOverLimit);
  }
}

/** The place in the heap of the context's `interrupt_counter`, which is full whenever the handler is called. */
function findCountdown(context: QuickJSContext, heap: Int32Array): number {
  let place = -1;
  context.runtime.setInterruptHandler(() => {
    place = heap.indexOf(QUICKJS_COUNTDOWN, context['ctx'].value / heap.BYTES_PER_ELEMENT);
    return true;
  });
  context.evalCode('for (;;);').dispose();
  return place;
}

function errorOf(thrown: unknown, isInterrupted: boolean): CodeError {
  const { name, message, stack } = Object(thrown) as Partial<Error>;
  const line = Number(/policy\.js:(\d+)/.exec(String(stack))?.[1]) || undefined;
  const text = message === undefined ? `It threw ${JSON.stringify(thrown)}` : `${name}: ${message}`;
  if (/stack overflow|call stack|too much recursion/i.test(text))
    return new CodeError('recursion', text, line);
  // With no memory left for an error, QuickJS throws null.
  if (thrown === null || thrown === '' || /out of memory|too long/i.test(text))
    return new CodeError('memory', text, line);
  // QuickJS notes its place only at a call, so an interruption's line is seldom the loop's.
  if (isInterrupted) return new CodeError('endless', text);
  return new CodeError(/^SyntaxError.*''$/.test(text) ? 'unfinished' : 'thrown', text, line);
}
