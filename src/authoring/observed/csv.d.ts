declare module '*.csv' {
  const file: import('./observed.ts').CsvFile;
  export default file;
}
