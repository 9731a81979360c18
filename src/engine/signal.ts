/** Tells whoever has asked, in the order in which they asked. Listen while the parts are built. */
export class Signal<Details extends unknown[]> {
  private readonly listeners: ((...details: Details) => void)[] = [];

  readonly on = (listener: (...details: Details) => void): void => {
    this.listeners.push(listener);
  };

  readonly emit = (...details: Details): void => {
    for (const listener of this.listeners) listener(...details);
  };
}
