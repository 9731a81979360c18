<!-- What `stampede grade` does, for a teacher with no terminal. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import {
    createGrader,
    parseSeeds,
    type Grade,
    type Grader,
  } from '../../authoring/grading/grade.ts';
  import { gradesToCsv, labelMeasures } from '../../authoring/grading/report.ts';
  import { MAX_SUBMISSIONS_BYTES, readSubmissions } from '../../authoring/grading/submissions.ts';
  import { decodeText } from '../../base/decode-text.ts';
  import { InputError, messageOf } from '../../base/errors.ts';
  import { t } from '../../base/messages.ts';
  import { download } from '../../figure/download.ts';
  import { allWorkers } from '../../worker/pool.ts';
  import type { GradeData } from '../page-data.ts';
  import Shell from './Shell.svelte';

  const { root, figures, descriptions }: GradeData & { root: string } = $props();
  const challenges = $derived(
    Object.fromEntries(
      figures.map((figure) => [
        `${figure.lesson}/${figure.id}`,
        { figure, description: descriptions[figure.run.scenario] },
      ]),
    ),
  );

  const SLICE_MS = 100;
  const VERDICTS = { met: t('Met'), missed: t('Missed'), marked: t('Marked'), error: t('Error') };

  let text = $state('');
  let challenge = $state('');
  let seeds = $state('');
  let mistake = $state('');
  let slots = $state<(Grade | undefined)[]>([]);
  let stopper = $state.raw<AbortController>();
  const grades = $derived(slots.filter((each) => each !== undefined));

  async function choose(file?: File): Promise<void> {
    if (!file) return;
    const read =
      file.size > MAX_SUBMISSIONS_BYTES
        ? undefined
        : decodeText(new Uint8Array(await file.arrayBuffer()));
    mistake =
      read === undefined ? t('That is not a text or CSV file in UTF-8, of up to 20 MB.') : '';
    text = read ?? text;
  }

  async function start(event: Event): Promise<void> {
    event.preventDefault();
    stopper?.abort();
    const { signal } = (stopper = new AbortController());
    try {
      const [submissions, chosen] = [readSubmissions(text), parseSeeds(seeds)];
      [slots, mistake] = [submissions.map(() => undefined), ''];
      const pending = submissions.entries();
      await Promise.all(
        allWorkers().map(async (worker) => {
          const judge: Grader['judge'] = async (run, { lesson, id, everyMs }) => {
            for (;;) {
              signal.throwIfAborted();
              const result = await worker.trial({
                run,
                goal: { lesson: lesson!, figure: id, everyMs },
                sliceMs: SLICE_MS,
              });
              if (result) return result;
            }
          };
          const grade = createGrader({
            challenges,
            challenge: challenge || undefined,
            seeds: chosen,
            judge,
          });
          for (const [index, submission] of pending) {
            const row = await grade(submission);
            if (signal.aborted) return;
            slots[index] = row;
          }
        }),
      );
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      mistake = messageOf(error);
    }
    if (!signal.aborted) stopper = undefined;
  }

  function stop(): void {
    stopper?.abort();
    stopper = undefined;
  }
  onDestroy(stop);

  // The mark tells Excel that the names are in UTF-8.
  const save = (): void => download('grades.csv', `\uFEFF${gradesToCsv(grades)}`);
</script>

<Shell {root}>
  <h1>Grade homework</h1>
  <p class="lede">
    A submission is a link. Each is replayed here against its lesson’s own challenge, and nothing is
    sent anywhere. Our solutions are public: they are in the lessons and in this site’s code.
  </p>
  <form onsubmit={start}>
    <label>
      Links, with a name beside each
      <textarea rows="6" spellcheck="false" bind:value={text}></textarea>
    </label>
    <label>
      Or the file that your form exported
      <input type="file" onchange={({ currentTarget }) => choose(currentTarget.files?.[0])} />
    </label>
    <label>
      The challenge that you set
      <select bind:value={challenge}>
        <option value="">Whichever each link names</option>
        {#each Object.entries(challenges) as [name, { figure }] (name)}<option value={name}>
            {figure.lesson}: {figure.title}
          </option>{/each}
      </select>
    </label>
    <label>
      Seeds, with commas
      <input type="text" placeholder="The four that the page tries" bind:value={seeds} />
    </label>
    <p class="buttons">
      <button class="action">Grade</button>
      {#if stopper}<button type="button" onclick={stop}>Cancel</button>{/if}
      {#if grades.length > 0}<button type="button" onclick={save}>Download CSV</button>{/if}
      {#if slots.length > 0}
        <progress aria-label="Submissions graded" value={grades.length} max={slots.length}
        ></progress>
        <span role="status">
          {t('{done} of {total}', { done: grades.length, total: slots.length })}
        </span>
      {/if}
    </p>
    <p class="mistake" role="alert">{mistake}</p>
  </form>
  {#if grades.length > 0}
    <table>
      <thead>
        <tr>
          <th scope="col">Name</th><th scope="col">Verdict</th><th scope="col">
            Why, and the measures
          </th>
        </tr>
      </thead>
      <tbody>
        {#each grades as grade (grade)}
          <tr>
            <td>{grade.name}<small>{grade.challenge}</small></td>
            <td class={grade.verdict}>{VERDICTS[grade.verdict]}</td>
            <td>{grade.why}<small>{labelMeasures(grade)}</small></td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</Shell>

<style>
  h1 {
    margin-block: 1rem;
  }
  .lede,
  form {
    max-width: var(--column);
  }
  form {
    display: grid;
    gap: 0.8rem;
    font: 400 var(--text-small) / 1.5 var(--sans);
  }
  label {
    display: grid;
    gap: 0.2rem;
    font-weight: 500;
  }
  textarea,
  select,
  input {
    width: 100%;
    font-weight: 400;
    text-align: start;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.6rem;
    margin: 0;
  }
  td:not(:nth-child(2)) {
    overflow-wrap: anywhere;
  }
  small {
    display: block;
    color: var(--muted);
  }
  .met {
    color: var(--lease);
    font-weight: 600;
  }
  .marked,
  .error,
  .mistake {
    color: var(--trouble);
  }
</style>
