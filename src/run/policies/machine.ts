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
/** QuickJS calls the interrupt handler after about this many steps. */
export const STEPS_PER_INTERRUPT = 10_000;
export const MOST_INTERRUPTS_IN_A_CALL = 20;
/** For steps that are slow in themselves, which counting would let go on for long. */
const MOST_WALL_MS_IN_A_CALL = 1000;
/** A module is never freed, so a machine is replaced once it has taken about this much. */
const MOST_MODULE_BYTES = 4e6;

export class CodeError extends Error {
  constructor(
    readonly kind: 'thrown' | 'endless' | 'memory' | 'recursion',
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }
}

// eslint-disable-next-line no-restricted-globals -- it can only stop a run, and changes none
const wallClockMs = (): number => performance.now();

export class Machine {
  /** One that has run out of memory or stack may be in any state. */
  isWorn = false;
  /** In all its calls so far. */
  interrupts = 0;
  private readonly adapt: QuickJSHandle;
  private moduleBytes = 0;
  private limits = { interrupts: Infinity, wallMs: Infinity };

  private constructor(private readonly context: QuickJSContext) {
    this.adapt = context.unwrapResult(context.evalCode(PRELUDE, 'prelude'));
    context.runtime.setMaxStackSize(STACK_BYTES);
    context.runtime.setInterruptHandler(() => {
      this.limits.wallMs = Math.min(this.limits.wallMs, wallClockMs() + MOST_WALL_MS_IN_A_CALL);
      return ++this.interrupts > this.limits.interrupts || wallClockMs() > this.limits.wallMs;
    });
  }

  static async start(): Promise<Machine> {
    const wasmMemory = new WebAssembly.Memory({ initial: PAGES, maximum: PAGES });
    const module = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory }));
    return new Machine(module.newContext());
  }

  /** Evaluates the module afresh, and returns its default export as the prelude adapts it. */
  load(source: string): (text: string) => string {
    const { context } = this;
    this.moduleBytes += 4000 + 20 * source.length;
    if (this.moduleBytes > MOST_MODULE_BYTES) this.isWorn = true;
    const exports = this.guard(() => context.evalCode(source, 'policy.js', { type: 'module' }));
    const policy = this.guard(() => context.callFunction(this.adapt, context.undefined, exports));
    return (text) => {
      const given = context.newString(text);
      const answer = this.guard(() => context.callFunction(policy, context.undefined, given));
      const written = context.getString(answer);
      given.dispose();
      answer.dispose();
      return written;
    };
  }

  private guard(run: () => { value?: QuickJSHandle; error?: QuickJSHandle }): QuickJSHandle {
    this.limits = { interrupts: this.interrupts + MOST_INTERRUPTS_IN_A_CALL, wallMs: Infinity };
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
    throw errorOf(
      thrown,
      this.interrupts > this.limits.interrupts || wallClockMs() > this.limits.wallMs,
    );
  }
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
  return new CodeError(isInterrupted ? 'endless' : 'thrown', text, line);
}
