/** Tables whose keys are a scenario's own names, which scenarios.json pins. */
const BY_NAME = /(^|\.)(parameters|actions|metrics|summaries|presets|set)$/;

/** Every field of some JSON as `path: type`. `[]` stands for any item, and `*` for any name. */
export function fieldsOf(value, path = '') {
  if (value === null) return [];
  if (typeof value !== 'object') return [`${path}: ${typeof value}`];
  const pathTo = (key) => {
    if (Array.isArray(value)) return `${path}[]`;
    return `${path}${path && '.'}${BY_NAME.test(path) ? '*' : key}`;
  };
  return [...new Set(Object.entries(value).flatMap(([key, each]) => fieldsOf(each, pathTo(key))))];
}
