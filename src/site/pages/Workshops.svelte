<!-- For teachers: agendas, each lesson's other forms, and how to get it to a room. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import AddressField from '../../figure/share/AddressField.svelte';
  import { sharedUrl } from '../../figure/share/share-address.svelte.ts';
  import { COURSE_FILE, type WorkshopsData } from '../page-data.ts';
  import Shell from './Shell.svelte';
  import { AGENDAS, planAgenda, type AgendaName } from './teaching/agendas.ts';
  import Download from './teaching/Download.svelte';
  import TeacherLinks from './teaching/TeacherLinks.svelte';

  const { root, course }: WorkshopsData & { root: string } = $props();

  const agendas = $derived(
    Object.entries(AGENDAS)
      .map(([name, { title }]) => ({ name, title, slots: planAgenda(name as AgendaName, course) }))
      .filter(({ slots }) => slots.some(({ slug }) => slug)),
  );
  const clock = (minutes: number): string =>
    `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}`;

  let isLive = $state(false);
  onMount(() => (isLive = true));
</script>

<Shell {root}>
  <h1>Teach with it</h1>
  <p class="lede">
    Every lesson has a view for a projector, notes to print, and a single file that needs no
    network. Any figure goes into your own slides with its Embed button.
  </p>

  <div class="agendas">
    {#each agendas as { name, title, slots } (name)}
      <section aria-labelledby={name}>
        <h2 id={name}>{title}</h2>
        <table>
          <thead><tr><th scope="col">From</th><th scope="col">What</th></tr></thead>
          <tbody>
            {#each slots as { startMinutes, title, slug } (startMinutes)}
              <tr>
                <td>{clock(startMinutes)}</td>
                <td>
                  {#if slug}<a href="{root}lessons/{slug}/teaching/">{title}</a>{:else}<span>
                      {title}
                    </span>{/if}
                </td>
              </tr>
            {/each}
            <tr>
              <td>{clock(slots.at(-1)!.startMinutes + slots.at(-1)!.minutes)}</td><td>
                <span>End</span>
              </td>
            </tr>
          </tbody>
        </table>
      </section>
    {/each}
  </div>

  <div class="halves">
    <section>
      <h2 id="lessons">The lessons</h2>
      <table>
        <thead>
          <tr>
            <th scope="col">Lesson</th><th scope="col">Minutes</th><th scope="col">For you</th>
          </tr>
        </thead>
        <tbody>
          {#each course as { slug, topic, minutes } (slug)}
            <tr>
              <th scope="row"><a href="{root}lessons/{slug}/">{topic}</a></th>
              <td>{minutes}</td>
              <td class="forms"><TeacherLinks {root} {slug} /></td>
            </tr>
          {/each}
        </tbody>
      </table>
    </section>
    <section class="room">
      <h2 id="room">With bad Wi-Fi</h2>
      <p>
        <Download
          href="{root}offline/{COURSE_FILE}.html"
          otherwise="You already have the whole course"
        >
          Download the whole course
        </Download> as one file. Present from it, or pass it round.
      </p>
      <p>
        To serve the room from your laptop, build Stampede and run this. It prints the address to
        give out.
      </p>
      <pre><code>npm run stampede -- serve --host</code></pre>
      <p>Links, embeds and QR codes point at the share address, if you set one.</p>
      {#if isLive}<div class="address">
          <AddressField url={sharedUrl(root, { path: '' })} />
        </div>{/if}
      <h2>Homework</h2>
      <p>
        A lesson’s notes link to each of its goals as homework, with no hints and no solution to
        load. A submission is a link, and <a href="{root}grade/">a page here grades them</a>. Our
        own solutions are public.
      </p>
      <p>
        A lesson’s SCORM package reports to an LMS. It is tested against a simulated one, and no
        real LMS has been tried.
      </p>
    </section>
  </div>
</Shell>

<style>
  h1 {
    margin-top: 1rem;
  }
  .lede {
    max-width: var(--column);
    margin: 1rem 0 0;
  }
  h2 {
    margin: 2.4rem 0 0.6rem;
  }
  .agendas,
  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
    column-gap: 2.5rem;
  }
  section {
    break-inside: avoid;
  }
  table {
    margin: 0;
  }
  tbody th {
    font-weight: 400;
  }
  .agendas :is(td, th):first-child {
    width: 3.5rem;
  }
  span {
    color: var(--muted);
  }
  .forms :global(a) {
    display: inline-block;
    min-height: 1.5rem;
    margin-right: 0.5rem;
  }
  .room {
    font-size: 1.125rem;
  }
  .address {
    font: 400 var(--text-small) / 1.4 var(--sans);
  }
</style>
