import { defineGuide } from 'stampede/model';

export default defineGuide({
  cause: 'A slow booth',
  signs: { 'Requests are slow or time out': 'Only `booth.queue` grows.' },
  affects: 'Any booth.',
  command: 'cat queue.log',
  confirmedBy: 'The queue is long.',
  fix: 'Serve faster.',
  falseFix: 'A longer road.',
  otherwise: 'Count the cars.',
});
