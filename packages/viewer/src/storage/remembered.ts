/**
 * A small value that outlasts a reload, as JSON in Web Storage. Where that is full or closed to the
 * page, the value still lasts until the reload.
 */
export class Remembered<T> {
  /** Only a value that could not be stored is held here, so that another tab's changes are seen. */
  #unstored: T | undefined;

  constructor(
    private readonly storage: 'localStorage' | 'sessionStorage',
    private readonly key: string,
  ) {}

  get(): T | undefined {
    try {
      const json = window[this.storage].getItem(`broadside ${this.key}`);
      return this.#unstored ?? (json === null ? undefined : (JSON.parse(json) as T));
    } catch {
      return this.#unstored;
    }
  }

  set(value: T | undefined): void {
    try {
      const [storage, key] = [window[this.storage], `broadside ${this.key}`];
      if (value === undefined) storage.removeItem(key);
      else storage.setItem(key, JSON.stringify(value));
      this.#unstored = undefined;
    } catch {
      this.#unstored = value;
    }
  }
}
