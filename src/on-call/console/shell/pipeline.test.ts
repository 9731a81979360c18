import { expect, test } from 'vitest';
import { runPipeline } from './pipeline.ts';

const LINES = ['b 10', 'a|c 9', 'B 100', 'b 10'];
const shell = { programs: { cat: () => LINES, echo: (words) => words }, hintFor: () => '' };
const run = (line) => runPipeline(line, shell, undefined).lines;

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
  ['cat | sort -k2nr', ['B 100', 'b 10', 'b 10', 'a|c 9']],
  ['echo a:1 b:2 a:10 | sort -t: -k1,1 -k2,2nr', ['a:10', 'a:1', 'b:2']],
  ['echo 1G 20M 3K | sort -h', ['3K', '20M', '1G']],
  ['echo node-10 node-9 | sort -V', ['node-9', 'node-10']],
  ['cat 2>&1 | egrep "9|B" --color=auto', ['a|c 9', 'B 100']],
  ['cat | grep -F "a|c" -n', ['2:a|c 9']],
  ['cat | grep -e 9 -e B', ['a|c 9', 'B 100']],
  ['cat | grep -m1 -o "[0-9]"', ['1', '0']],
  ['cat | grep -B1 B', ['a|c 9', 'B 100']],
  ['echo 1 x 2 3 4 x x 5 6 | grep -C1 x', ['1', 'x', '2', '--', '4', 'x', 'x', '5']],
  ['cat | cut -c1,3-', ['b10', 'ac 9', 'B100', 'b10']],
  ['echo a=1=2 b | cut -d= -f2', ['1', 'b']],
  ['cat | sort | uniq -c', ['      1 B 100', '      1 a|c 9', '      2 b 10']],
  ['cat | uniq -d', []],
  ["cat | awk '{print $2, $1}' | less -S", ['10 b', '9 a|c', '100 B', '10 b']],
  ["cat | awk '$2 >= 11'", ['B 100']],
  [`cat | awk '$1 != "b" { print NR ":" $NF }'`, ['2:9', '3:100']],
  ["cat | awk -F'|' '/c/ {print $1}'", ['a']],
])('%s', (line, lines) => expect(run(line)).toEqual(lines));

test.each([
  ['cat |', 'syntax error near unexpected token'],
  ['echo "a', 'unexpected EOF'],
  ['cat > file', '> is not simulated'],
  ['cat | sed s/a/b/', 'Piping into sed is not simulated'],
  ["cat | awk '{n += $2} END {print n}'", 'That awk program is not simulated'],
  ['cat && cat', '&& is not simulated'],
  ['echo $(cat)', 'inside another is not simulated'],
  ['cat | cut -f0', 'invalid range'],
  ['cat | grep "a.*b.*c.*d.*e"', 'at most 3 times'],
  ['cat | grep -E "("', 'Invalid regular expression'],
  ['cat | grep -E "(.*)*x"', 'repeating a group'],
  ['cat | grep a b', 'b: No such file'],
  ['cat | head -n', 'flag needs an argument: -n'],
  ['cat | tail -n x', "invalid number of lines: 'x'"],
  ['cat | sort -z', 'sort -z is not simulated'],
  ['cat | sort -Q', 'this console does not have the flag -Q'],
  ['constructor', 'command not found'],
])('%s is refused', (line, message) => expect(() => run(line)).toThrow(message));

test('a line that is too long is refused', () => {
  expect(() => run(`echo ${'a'.repeat(1e6)}`)).toThrow('at most 1,000 characters');
});
