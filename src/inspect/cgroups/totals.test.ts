import { expect, test } from 'vitest';
import { paste, read } from '../../../tests/support/files.ts';

const [CONTROLLERS, STAT] = ['proc-cgroups.txt', 'cgroup-stat.txt'].map(paste);

test.each([
  ['aligned with spaces', CONTROLLERS.replaceAll('\t', '    '), /4,812, for memory/],
  ['under a label', `Output:\n${STAT}`, /214 live/],
  ['of one controller', 'cpu 3 2950 1\n', /proc\/cgroups.*2,950, for cpu\./],
  ['with another in the lead', CONTROLLERS.replace('2953', '9000'), /9,000, for pids/],
  ['of cgroup v2', 'cpuset\t0\t88\t1\nmemory\t0\t88\t1\n', /88, for memory/],
  [
    'with a newer kernel’s rows',
    'nr_descendants 9\nnr_subsys_cpu 4\nnr_dying_descendants 70\nnr_dying_subsys_memory 99\n',
    /^This is cgroup.stat.* 9 live and 70 dying/,
  ],
  ['from grep', '/sys/fs/cgroup/cgroup.stat:nr_dying_descendants 5\n', /unstated.* 5 dying/],
  ['of both files', CONTROLLERS + STAT, /4,812.*214 live and 18,342 dying/],
])('explains counts %s', async (_, text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});
