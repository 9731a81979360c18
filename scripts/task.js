// The entry to every npm script. It is plain JavaScript because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const STAMP = 'node_modules/.stampede-lockfile';

function installIfNeeded() {
  const wanted = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === wanted) return;
  console.error('Installing dependencies…');
  // `ci` would throw away packages that are already there.
  const verb = existsSync('node_modules') ? 'install --no-save' : 'ci';
  // Standard output is kept clear for tasks that print JSON.
  const { status } = spawnSync(`npm ${verb} --include=dev`, { shell: true, stdio: [0, 2, 2] });
  if (status !== 0) {
    console.error(`Could not install the dependencies. Run "npm ${verb}" to see why.`);
    process.exit(1);
  }
  writeFileSync(STAMP, wanted);
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
installIfNeeded();

const { runnerImport } = await import('vite');
const [name, ...args] = process.argv.slice(2);
// Those that any course has are the `stampede` command's own.
const folder = existsSync(`scripts/${name}.ts`) ? 'scripts' : 'src/course/commands';
const { module: task } = await runnerImport(`./${folder}/${name}.ts`);
try {
  await task.default(args);
} catch (error) {
  if (!(error instanceof Error) || !['InputError', 'TaskError'].includes(error.name)) throw error;
  console.error(error.message);
  process.exit(error.name === 'InputError' ? 2 : 1);
}
