// Where a course gets this package from. Never npm's registry, where "stampede" is somebody else's.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError, quote } from '../base/errors.ts';
import { PACKAGE_ROOT } from './paths.ts';

const URL_OR_GIT = /^(git(\+\w+)?:|https?:\/\/|git@|(github|gitlab|bitbucket):|npm:@[\w.-]+\/)/;
const GITHUB_SHORTHAND = /^\w[\w.-]*\/[\w.-]+(#.+)?$/;
const TARBALL = /\.(tgz|tar\.gz|tar)$/;

/** As a dependency in package.json. A path is taken from `folder`. */
export function parseOrigin(spec: string, folder = '.'): string {
  if (URL_OR_GIT.test(spec)) return spec;
  const written = spec.replace(/^file:(\/\/)?/, '');
  const path = resolve(folder, written);
  if (spec && existsSync(TARBALL.test(path) ? path : join(path, 'package.json')))
    return `file:${path}`;
  if (TARBALL.test(written) || /^[./]/.test(written))
    throw new InputError(`There is no tarball or package at ${quote(path)}.`);
  if (GITHUB_SHORTHAND.test(spec)) return `github:${spec}`;
  throw new InputError(
    `--from takes a git URL, or a tarball's path or URL, not ${quote(spec)}. ` +
      'The package called "stampede" on npm is not this one.',
  );
}

function readJson<Contents>(path: string): Partial<Contents> {
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
}

function originOfInstalled(): string | undefined {
  const [name, project] = [basename(PACKAGE_ROOT), resolve(PACKAGE_ROOT, '../..')];
  const { dependencies, devDependencies } = readJson<Record<string, Record<string, string>>>(
    join(project, 'package.json'),
  );
  const { packages } = readJson<{ packages: Record<string, { resolved?: string }> }>(
    join(project, 'node_modules/.package-lock.json'),
  );
  const resolved = packages?.[`node_modules/${name}`]?.resolved;
  const spec = dependencies?.[name] ?? devDependencies?.[name] ?? resolved;
  // So that the course gets this very commit, and its one line says which.
  const commit = spec?.includes('#') ? '' : (/#.*/.exec(resolved ?? '')?.[0] ?? '');
  return spec && parseOrigin(spec, project) + commit;
}

function originOfCheckout(): string {
  const { stdout } = spawnSync('git', ['rev-parse', 'HEAD'], {
    cwd: PACKAGE_ROOT,
    encoding: 'utf8',
  });
  const isClone = stdout && existsSync(join(PACKAGE_ROOT, '.git'));
  return isClone ? `git+${pathToFileURL(PACKAGE_ROOT)}#${stdout.trim()}` : `file:${PACKAGE_ROOT}`;
}

export function findOrigin(): string {
  const isInstalled = basename(dirname(PACKAGE_ROOT)) === 'node_modules';
  const origin = isInstalled ? originOfInstalled() : originOfCheckout();
  if (origin) return origin;
  throw new InputError(
    'npm has not recorded where this Stampede came from. Give its git URL or tarball with --from.',
  );
}
