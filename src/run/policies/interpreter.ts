// Runs a part's policy, and stops the run with a message when the code breaks a rule.
import { escapeControls, InputError } from '../../base/errors.ts';
import { t } from '../../base/messages.ts';
import { DAY_MS, formatClock } from '../../base/units.ts';
import { loaded, type Policy, type PolicySpec, type Returns } from '../../engine/policy.ts';
import type { Scope } from '../../engine/scope.ts';
import { CodeError, Machine, MOST_STEPS_IN_A_CALL, type Module } from './machine.ts';

const LONGEST_MS = 365 * DAY_MS;
/** A second copy of the policy sees only these calls, so any variable of its own falls behind. */
const REPLAYS_EVERY = 16;
/** Over a whole run, beyond a start of `SPARE_STEPS`. */
const MEAN_STEPS_IN_A_CALL = 10_000;
const SPARE_STEPS = 5e6;
/** Of one simulated instant, so that a policy cannot keep the clock from moving. */
const MOST_CALLS_AT_AN_INSTANT = 50_000;
const MOST_MESSAGE_LENGTH = 200;

const isDuration = (value: unknown): boolean =>
  typeof value === 'number' && value >= 0 && value <= LONGEST_MS;

const RETURNS: Record<
  Returns,
  [accepts: (value: unknown, inputs: object) => boolean, words: string]
> = {
  duration: [isDuration, t('a number of milliseconds, from 0 to a year')],
  'duration or null': [
    (value) => value === null || isDuration(value),
    t('a number of milliseconds from 0 to a year, or null'),
  ],
  replica: [
    (value, inputs) =>
      typeof value === 'number' && value in (inputs as { replicas: object[] }).replicas,
    t('the index of one of the replicas'),
  ],
  boolean: [(value) => typeof value === 'boolean', t('true or false')],
  number: [Number.isFinite, t('a number')],
};

const DECISIONS = new Map<string, unknown>([
  ['null', null],
  ['true', true],
  ['false', false],
]);

/** What is no decision stays as the name of its type, which no policy may return. */
function readAnswer(answer: string): [decision: unknown, memory: string] {
  const [written] = answer.split(' ', 1);
  const decision = /^-?\d/.test(written) ? Number(written) : written;
  return [
    DECISIONS.has(written) ? DECISIONS.get(written) : decision,
    answer.slice(written.length + 1),
  ];
}

function causeOf({ kind, message }: CodeError): string {
  return {
    endless: t('It took over {steps} steps, or a second, in one call. Is there an endless loop?', {
      steps: MOST_STEPS_IN_A_CALL,
    }),
    unfinished: t('It ends too soon. Is a closing bracket missing?'),
    memory: t('It ran out of memory.'),
    recursion: t('Its recursion is too deep.'),
    thrown: `${escapeControls(message.slice(0, MOST_MESSAGE_LENGTH)).replace(/\.$/, '')}.`,
  }[kind];
}

let machine: Machine | undefined;
let starting: Promise<void> | undefined;

function interpret(scope: Scope, { name, source, returns, draws }: PolicySpec): Policy<unknown> {
  const memories = scope.state(() => new Map<number, string>(), `policy/${name}`);
  const [accepts, expected] = RETURNS[returns];
  const spent = { calls: 0, steps: 0, instantMs: 0, callsAtInstant: 0 };
  let copies: { of: Machine; main: Module; witness: Module } | undefined;

  function stop(cause: string, line?: number): never {
    const place = line ? `${name}.js:${line}` : `${name}.js`;
    const time = formatClock(scope.nowMs, 3);
    throw new InputError(
      t('The policy {place} stopped the run at {time}. {cause}', { place, time, cause }),
    );
  }

  function guarded<Done>(work: () => Done): Done {
    loaded.lastCalled = name;
    try {
      return work();
    } catch (error) {
      if (error instanceof CodeError) stop(causeOf(error), error.line);
      throw error;
    }
  }

  /** Another run's failure may have worn out the machine since the last call. */
  function loadCopies(): NonNullable<typeof copies> {
    const of = machine!;
    if (copies?.of !== of) copies = { of, main: of.load(source), witness: of.load(source) };
    return copies;
  }

  function call(...given: Parameters<Module>): ReturnType<Module> {
    const { of, main, witness } = loadCopies();
    const before = of.steps;
    const answer = main(...given);
    if (++spent.calls % REPLAYS_EVERY === 0 && witness(...given) !== answer)
      stop(
        t(
          'Given the same inputs twice, it answered differently, so it keeps state outside memory. That cannot be rewound.',
        ),
      );
    spent.steps += of.steps - before;
    if (spent.steps - SPARE_STEPS > spent.calls * MEAN_STEPS_IN_A_CALL)
      stop(
        t('It takes over {steps} steps in a call, on average.', { steps: MEAN_STEPS_IN_A_CALL }),
      );
    return answer;
  }

  // So that a mistake in its syntax is found even if it is never called.
  guarded(loadCopies);

  return (inputs, actor = 0) => {
    const { nowMs } = scope;
    spent.callsAtInstant = nowMs === spent.instantMs ? spent.callsAtInstant + 1 : 0;
    spent.instantMs = nowMs;
    if (spent.callsAtInstant > MOST_CALLS_AT_AN_INSTANT)
      stop(t('It is called over and over, and no time passes.'));

    const kept = memories.get(actor);
    const data = JSON.stringify({ ...inputs, memory: kept && JSON.parse(kept) });
    const answer = guarded(() => call(data, nowMs, draws.next(actor)));
    const [decision, memory] = typeof answer === 'number' ? [answer, ''] : readAnswer(answer);
    if (memory) memories.set(actor, memory);
    else memories.delete(actor);
    if (!accepts(decision, inputs))
      stop(
        t('It returned {written}, and must return {expected}.', {
          written: String(decision),
          expected,
        }),
      );
    return decision;
  };
}

export function startInterpreter(): Promise<void> | undefined {
  if (machine && !machine.isWorn) return undefined;
  return (starting ??= Machine.start()
    .then((started) => {
      machine = started;
      loaded.interpreter = interpret;
    })
    .finally(() => (starting = undefined)));
}
