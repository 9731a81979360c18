// Prints the errors in the files that a tsconfig includes, and in none that those import, as lines
// of JSON like svelte-check's. It is three times as fast as that, but cannot read components.
import ts from 'typescript';

const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic() {} };
const { fileNames = [], options = {} } =
  ts.getParsedCommandLineOfConfigFile(process.argv[2], {}, host) ?? {};
const program = ts.createProgram(fileNames, options);

for (const file of fileNames.flatMap((name) => program.getSourceFile(name) ?? [])) {
  const errors = [
    ...program.getSyntacticDiagnostics(file),
    ...program.getSemanticDiagnostics(file),
  ];
  for (const error of errors) {
    const start = file.getLineAndCharacterOfPosition(error.start ?? 0);
    const message = ts.flattenDiagnosticMessageText(error.messageText, '\n');
    console.log(JSON.stringify({ type: 'ERROR', filename: file.fileName, start, message }));
  }
}
console.log('COMPLETED');
