import {
  audit,
  commitmentOf,
  formatPool,
  decide,
  isEvent,
  LogFeed,
  readBattleFile,
  startBattle,
  stateAt,
  tellPassage,
  unwrap,
} from '../src';

/** A small battle for a test: `given({rules, ships}).when(order).ship('corvette')`. */
export const given = (file, { secret = undefined } = {}) => new TestTable(file, secret);

export class TestTable {
  feed;
  warnings = [];
  known = [];
  secrets = (commitment) => this.known.find((secret) => commitmentOf(secret) === commitment);

  constructor(file, secret) {
    const setup = unwrap(readBattleFile(file));
    if (secret) this.known.push(secret);
    const dice = secret ? { commitment: commitmentOf(secret) } : { seed: setup.seed ?? 'test' };
    this.timeline = unwrap(startBattle(setup, dice));
  }

  get timeline() {
    return this.feed.timeline;
  }

  set timeline(timeline) {
    this.feed = new LogFeed({ timeline });
  }

  decide(command, options = {}) {
    return decide(this.timeline, command, { secrets: this.secrets, ...options });
  }

  /** Appends a change, or throws its problems. */
  take(change) {
    const { after, warnings } = unwrap(change);
    this.feed.grow(after);
    this.warnings = warnings;
    return this;
  }

  when(...orders) {
    for (const order of orders) this.take(this.decide({ kind: 'order', order }));
    return this;
  }

  asks(order) {
    return this.take(this.decide({ kind: 'order', order, ask: true }));
  }

  answers(...answers) {
    for (const answer of answers) this.take(this.decide({ kind: 'answer', answer }));
    return this;
  }

  /** Why an order is refused, or 'accepted'. The log is left as it was. */
  refusal(order) {
    const change = this.decide({ kind: 'order', order });
    return change.ok ? 'accepted' : change.problems.map(({ message }) => message).join('\n');
  }

  get state() {
    return stateAt(this.timeline);
  }

  ship(id) {
    return this.state.ships[id];
  }

  /** The events of the latest order. */
  get latest() {
    return this.timeline.events.slice(this.timeline.heads.at(-1));
  }

  /** The latest order's roll of this name, or undefined. */
  roll(name) {
    return this.latest.find((event) => isEvent(event, 'dice-rolled') && event.data.name === name)
      ?.data;
  }

  /** That roll's pool, such as `6D+1`. */
  pool(name) {
    return this.roll(name) && formatPool(this.roll(name));
  }

  /** The data of the latest order's first event of this type, or undefined. */
  outcome(type) {
    return this.latest.find((event) => event.type === type)?.data;
  }

  /** The latest order in words. */
  get story() {
    return tellPassage(this.timeline, this.timeline.length - 1).text;
  }

  get faults() {
    return audit({ timeline: this.timeline }).faults;
  }
}

/** What one order would add to a history. */
export const ordering = (history, order, { ask = false, ...options } = {}) =>
  decide(history, { kind: 'order', order, ask }, options);
