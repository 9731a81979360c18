<!-- Each figure's key moment, with its answer or its solution. All of it comes from figures.ts. -->
<script lang="ts">
  import { t } from '../../../base/messages.ts';
  import { labelValue } from '../../../base/parameters.ts';
  import { formatClock } from '../../../base/units.ts';
  import type { LessonContent } from '../../../figure/page-context.ts';
  import { labelChange } from '../../../run/change.ts';
  import type { FigureData } from '../../../authoring/figure.ts';
  import { encodeFragment } from '../../../run/link.ts';
  import { sameChange, type Run } from '../../../run/run.ts';

  interface Props extends Pick<LessonContent, 'descriptions'> {
    figures: FigureData[];
    lessonHref: string;
    root: string;
  }
  const { figures, descriptions, lessonHref, root }: Props = $props();

  function hrefOf({ id, twin }: FigureData, run: Run, timeMs: number): string {
    return (
      lessonHref + encodeFragment({ figure: id, run, twin, timeMs }, descriptions[run.scenario])
    );
  }

  function stepsTo(solution: Run, run: Run): string[] {
    const description = descriptions[run.scenario];
    const settings = Object.values(description.parameters)
      .filter(({ name }) => solution.params[name] !== run.params[name])
      .map(
        (each) =>
          `${each.label}: ${labelValue(each, solution.params[each.name] ?? each.defaultValue)}`,
      );
    const changes = solution.changes
      .filter((change) => !run.changes.some((other) => sameChange(change, other)))
      .map((change) => t(`${labelChange(change, description)} at ${formatClock(change.atMs)}`));
    return [...settings, ...changes];
  }
</script>

<ol>
  {#each figures as figure (figure.id)}
    {const { id, title, caption, run, prediction, goal, experiment } = $derived(figure)}
    <!-- A prediction stands still at its opening, and has made its point by its end. -->
    {const atMs = $derived(
      prediction && figure.stillAtMs <= figure.opensAtMs ? run.untilMs : figure.stillAtMs,
    )}
    <li id="moment-{id}">
      <h3>{title} <code>{id}</code></h3>
      <p>
        {caption}
        {#if experiment}<a href="{lessonHref}#figure-{id}">Open it</a>
        {:else}<a href={hrefOf(figure, run, atMs)}>Open it at {formatClock(atMs)}</a>{/if}
      </p>
      {#if prediction}
        <p><b>Vote.</b> {prediction.question}</p>
        <ul>
          {#each prediction.options as { text, reason, correct } (text)}
            <li>
              <b class={{ right: correct }}>{correct ? 'Right' : 'Wrong'}:</b> “{text}”. {reason}
            </li>
          {/each}
        </ul>
      {/if}
      {#if goal}
        <p><b>{goal.isChallenge ? 'Challenge' : 'Goal'}.</b> {goal.title}.</p>
        <p>
          <b class="right">Solution:</b>
          {stepsTo(goal.solution, run).join('; ')}.
          <a href={hrefOf(figure, goal.solution, figure.opensAtMs)}>Open the solution</a>
        </p>
        <p>
          <a href="{root}embed/{figure.lesson}/{id}/?homework=true">Set it as homework</a>, with no
          hints. This solution is public.
        </p>
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    padding-left: 1.6em;
    font: 400 var(--text-small) / 1.45 var(--sans);
  }
  ol > li {
    margin: 0;
    padding: 0.55em 0;
    border-bottom: 1px solid var(--hairline);
    break-inside: avoid;
  }
  h3 {
    margin: 0;
    font-size: 1em;
    letter-spacing: 0;
    line-height: inherit;
    text-wrap: wrap;
  }
  code {
    margin-left: 0.4em;
    color: var(--muted);
    font-size: 0.9em;
    font-weight: 400;
  }
  p,
  ul,
  ul li {
    margin: 0.15em 0 0;
  }
  b {
    font-weight: 600;
  }
  .right {
    color: var(--lease);
  }
</style>
