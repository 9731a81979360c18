// Agendas are made from the lessons that ask to be in them, so none can name a lesson that has gone.

export const AGENDAS = {
  '30-minutes': { title: '30 minutes', minutes: 30 },
  '90-minutes': { title: '90 minutes', minutes: 90 },
  'half-day': { title: 'Half a day', minutes: 210 },
};
export type AgendaName = keyof typeof AGENDAS;

export interface TeachingMeta {
  slug: string;
  topic: string;
  /** From the front matter of its teaching.md. */
  minutes: number;
  agendas: AgendaName[];
}

export interface Slot {
  startMinutes: number;
  minutes: number;
  title: string;
  slug?: string;
}

const BREAK_MINUTES = 10;
const MOST_SPARE_MINUTES = 25;
/** Up to this long, a room can do without a break. */
const LONGEST_SITTING_MINUTES = 90;
const BREAK_AFTER_MINUTES = 75;

/** What the lessons leave of the time goes to the opening and the close. With too many it runs over, and with too few it ends early. */
export function planAgenda(name: AgendaName, course: TeachingMeta[]): Slot[] {
  const { minutes: total } = AGENDAS[name];
  const body: Omit<Slot, 'startMinutes'>[] = [];
  let satMinutes = 0;
  for (const { slug, topic, minutes } of course.filter(({ agendas }) => agendas.includes(name))) {
    if (total > LONGEST_SITTING_MINUTES && satMinutes >= BREAK_AFTER_MINUTES) {
      body.push({ title: 'Break', minutes: BREAK_MINUTES });
      satMinutes = 0;
    }
    body.push({ title: topic, slug, minutes });
    satMinutes += minutes;
  }
  const leftMinutes = body.reduce((left, { minutes }) => left - minutes, total);
  const spareMinutes = Math.min(MOST_SPARE_MINUTES, Math.max(4, leftMinutes));
  const openingMinutes = Math.min(10, Math.floor(spareMinutes / 2));
  let startMinutes = 0;
  return [
    { title: 'Everyone scans the QR code. Ask for their last outage', minutes: openingMinutes },
    ...body,
    {
      title: 'Each picks one check from the field guide to run at work',
      minutes: spareMinutes - openingMinutes,
    },
  ].map((slot) => ({ ...slot, startMinutes: (startMinutes += slot.minutes) - slot.minutes }));
}
