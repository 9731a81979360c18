// Made-up cAdvisor dumps, in the shape of real ones.
const hex = (count: number, digits: number): string => count.toString(16).padStart(digits, '0');

const LABELS = {
  old: (name: string) => `container_name="${name}"`,
  new: (name: string) => `container="${name}"`,
  both: (name: string) => `container="${name}",container_name="${name}"`,
};

interface Shape {
  scopes?: number;
  metrics?: number;
  labels?: keyof typeof LABELS;
}

/** Besides the scopes there are 7 cgroups, of which one is a named container. */
export function dumpOf({ scopes = 0, metrics = 3, labels = 'old' }: Shape = {}): string {
  const pod = `/kubepods/burstable/pod${hex(1, 32)}`;
  const container = `${pod}/${hex(2, 64)}`;
  const ids = ['/', '/kubepods', '/kubepods/burstable', pod, container, '/system.slice'];
  ids.push('/system.slice/dev-disk-by\\\\x2did.swap');
  for (let scope = 0; scope < scopes; scope++)
    ids.push(`/system.slice/run-r${hex(scope, 32)}.scope`);

  const families = Array.from({ length: metrics }, (_, index) => {
    const name = `container_tasks_${index}`;
    const samples = ids.map(
      (id) =>
        `${name}{${LABELS[labels](id === container ? 'web' : '')},id="${id}",image="",name="",namespace="",state="sleeping"} 4.1e+07 1780000000000\n`,
    );
    return `# HELP ${name} Made up.\n# TYPE ${name} gauge\n${samples.join('')}`;
  });
  return `cadvisor_version_info{cadvisorVersion="",osVersion="A, B"} 1\n${families.join('')}`;
}
