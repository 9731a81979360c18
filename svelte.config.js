// For editors and linters. The build's own settings are in src/course/build/.
export default { compilerOptions: { runes: true } };
