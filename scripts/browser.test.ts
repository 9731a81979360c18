import { expect, test } from 'vitest';
import { ensureFirefox, ensureWebKit, ensureBrowser, ensureTestBrowser } from './browser.ts';

/** `installs` says which program each kind of install command leaves behind. */
function machineWith({ programs = [], env = {}, isRoot = false, installs = {} }) {
  const ran = [];
  return {
    ran,
    isRoot,
    env: { PATH: '/bin', ...env },
    playwrightPath: '/cache/chrome',
    isExecutable: (path) => programs.includes(path),
    succeeds(commandLine) {
      const [program] = commandLine.split(' ');
      ran.push(program);
      return program in installs && programs.push(installs[program]) > 0;
    },
  };
}
const BOTH = { 'apt-get': '/bin/chromium', npx: '/cache/chrome' };

test.each([
  [
    'the setting wins',
    { programs: ['/my/chrome', '/bin/chromium'], env: { CHROME_PATH: '/my/chrome' } },
    '/my/chrome',
    [],
  ],
  [
    'PATH comes next',
    { programs: ['/bin/google-chrome', '/cache/chrome'] },
    '/bin/google-chrome',
    [],
  ],
  [
    'root with apt gets Debian’s',
    { programs: ['/bin/apt-get'], isRoot: true, installs: BOTH },
    '/bin/chromium',
    ['apt-get'],
  ],
  [
    'anyone else gets Playwright’s',
    { programs: ['/bin/apt-get'], installs: BOTH },
    '/cache/chrome',
    ['npx'],
  ],
  [
    'so does root if apt fails',
    { programs: ['/bin/apt-get'], isRoot: true, installs: { npx: '/cache/chrome' } },
    '/cache/chrome',
    ['apt-get', 'npx'],
  ],
])('%s', (_, facts, path, ran) => {
  const machine = machineWith(facts);
  expect(ensureBrowser(machine)).toBe(path);
  expect(machine.ran).toEqual(ran);
});

test('the tests prefer the headless shell, and install nothing where there is a Chrome', () => {
  const both = machineWith({ programs: ['/bin/chromium', '/bin/chromium-headless-shell'] });
  expect([ensureTestBrowser(both), ensureBrowser(both)]).toEqual([
    '/bin/chromium-headless-shell',
    '/bin/chromium',
  ]);
  const chrome = machineWith({ programs: ['/bin/google-chrome', '/bin/apt-get'], isRoot: true });
  expect([ensureTestBrowser(chrome), chrome.ran]).toEqual(['/bin/google-chrome', []]);
});

test('with no browser to be had, it fails and names the command to run', () => {
  expect(() => ensureBrowser(machineWith({}))).toThrow('Run "npx playwright install chromium"');
});

test('the other engines are installed with apt, or their packages are named', () => {
  const installs = { 'apt-get': '/bin/firefox-esr' };
  expect(ensureFirefox(machineWith({ programs: ['/bin/apt-get'], isRoot: true, installs }))).toBe(
    '/bin/firefox-esr',
  );
  expect(() => ensureWebKit(machineWith({}))).toThrow(/apt-get install .*webkit2gtk-driver/);
});

test('a wrong setting is an error, even where another browser would do', () => {
  const machine = machineWith({ programs: ['/bin/chromium'], env: { CHROME_PATH: '/gone' } });
  expect(() => ensureBrowser(machine)).toThrow('CHROME_PATH is /gone');
});
