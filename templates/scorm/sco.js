// Keeps one SCORM 1.2 session for the lesson in the frame, which loads again as the reader moves about in it.
const frame = document.querySelector('iframe');
const goals = JSON.parse(frame.dataset.goals);
const SAVE_EVERY_MS = 15_000;
const MAX_LOCATION_LENGTH = 255;

/** In this window, one round it, or one round its opener. A window of another origin throws. */
function findApi(from) {
  for (let at = from; at; at = at === at.parent ? undefined : at.parent) {
    try {
      if (at.API) return at.API;
    } catch {
      continue;
    }
  }
  return undefined;
}

const found = findApi(window) ?? findApi(window.opener ?? window.top.opener);
const api = String(found?.LMSInitialize('')) === 'true' ? found : undefined;
const saved = JSON.parse(api?.LMSGetValue('cmi.suspend_data') || '{}');
const progress = { read: false, goals: [], helped: [], ...saved };
const openedMs = Date.now();

/** The last heading or figure that has come above the middle of the window. */
function placeInLesson() {
  const marks = [...(frame.contentDocument?.querySelectorAll('article :is(h2, figure)[id]') ?? [])];
  return marks.findLast((mark) => mark.getBoundingClientRect().top < innerHeight / 2)?.id;
}

function save() {
  if (!api) return;
  const unhelped = goals.filter(
    (goal) => progress.goals.includes(goal) && !progress.helped.includes(goal),
  );
  const place = encodeURIComponent(placeInLesson() ?? '');
  const values = {
    'cmi.suspend_data': JSON.stringify(progress),
    'cmi.core.lesson_status': progress.read ? 'completed' : 'incomplete',
    'cmi.core.exit': 'suspend',
    'cmi.core.session_time': new Date(Date.now() - openedMs).toISOString().slice(11, 19),
    ...(place && place.length <= MAX_LOCATION_LENGTH && { 'cmi.core.lesson_location': place }),
    ...(goals.length > 0 && {
      'cmi.core.score.min': '0',
      'cmi.core.score.max': '100',
      'cmi.core.score.raw': String(Math.round((100 * unhelped.length) / goals.length)),
    }),
  };
  for (const [name, value] of Object.entries(values)) api.LMSSetValue(name, value);
  api.LMSCommit('');
}

addEventListener('message', ({ source, data }) => {
  if (source !== frame.contentWindow || data?.type !== 'stampede:progress') return;
  const { read = false, goals: met = [], helped = [] } = data;
  progress.read ||= read;
  for (const goal of met) {
    // Help after the fact takes nothing from a goal that was met without it.
    const isHelped =
      helped.includes(goal) && (progress.helped.includes(goal) || !progress.goals.includes(goal));
    progress.helped = [
      ...progress.helped.filter((each) => each !== goal),
      ...(isHelped ? [goal] : []),
    ];
    progress.goals = [...new Set([...progress.goals, goal])];
  }
  save();
});
setInterval(save, SAVE_EVERY_MS);
addEventListener('pagehide', () => {
  save();
  api?.LMSFinish('');
});

const place = api?.LMSGetValue('cmi.core.lesson_location');
frame.src = `lesson.html${place ? `#${place}` : ''}`;
