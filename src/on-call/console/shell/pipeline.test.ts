import { expect, test } from 'vitest';
import { runPipeline } from './pipeline.ts';

const LINES = ['b 10', 'a|c 9', 'B 100', 'b 10'];
const shell = { programs: { cat: () => LINES, echo: (words) => words }, hintFor: () => '' };
const run = (line) => runPipeline(line, shell, undefined);

test.each([
  [String.raw`echo 'a | b' "c \"d\"" e\ f ''`, ['a | b', 'c "d"', 'e f', '']],
  ['echo ‘a b’ —tail', ['a b', '--tail']],
  ['  ', []],
  ['cat|grep b', ['b 10', 'b 10']],
  ['cat | grep -ic b', ['3']],
  ['cat | grep -v b', ['a|c 9', 'B 100']],
  ['cat | grep -w 10 -c', ['2']],
  ['cat | grep "9|B"', []],
  ['cat | grep -E "9|B"', ['a|c 9', 'B 100']],
  [String.raw`cat | grep '9\|B'`, ['a|c 9', 'B 100']],
  ['cat | grep -E "[[:digit:]]{3}"', ['B 100']],
  ['cat | grep -A1 b', ['b 10', 'a|c 9', '--', 'b 10']],
  ['cat | head -1', ['b 10']],
  ['cat | head -n 3 | tail -n1', ['B 100']],
  ['cat | tail -0', []],
  ['cat | tail -n +3', ['B 100', 'b 10']],
  ['cat | tail -99 | wc -l', ['4']],
  ['cat | sort -u', ['B 100', 'a|c 9', 'b 10']],
  ['cat | sort -rnk2', ['B 100', 'b 10', 'b 10', 'a|c 9']],
])('%s', (line, lines) => expect(run(line)).toEqual(lines));

test.each([
  ['cat |', 'syntax error near unexpected token'],
  ['echo "a', 'unexpected EOF'],
  ['cat > file', '> is not simulated'],
  ['cat | awk', 'Piping into awk is not simulated'],
  ['cat | grep -E "("', 'Invalid regular expression'],
  ['cat | grep -E "(.*)*x"', 'repeating a group'],
  ['cat | grep a b', 'b: No such file'],
  ['cat | head -n', 'flag needs an argument: -n'],
  ['cat | tail -n x', "invalid number of lines: 'x'"],
  ['cat | sort -z', 'unknown flag: -z'],
  ['constructor', 'command not found'],
])('%s is refused', (line, message) => expect(() => run(line)).toThrow(message));
