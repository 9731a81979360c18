/** A failure whose message says all that there is to say, so that no stack is printed. */
export class TaskError extends Error {
  override name = 'TaskError';
}
