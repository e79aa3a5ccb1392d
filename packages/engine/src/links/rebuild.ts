import { LIMITS } from '../base/limits';
import { reject } from '../base/result';
import { drawWithCut } from '../dice/chain';
import { secretsAmong } from '../dice/seal';
import { type AnswerSource, engineDraw } from '../driver/answer-source';
import { drive } from '../driver/driver';
import { type Entry, isEvent, type LogEvent } from '../events/events';
import { rulesOf } from '../load/rules-of';
import { SizeForecast } from '../load/size-forecast';
import { Draft } from '../log/draft';
import type { History } from '../log/history';
import { Timeline } from '../log/timeline';
import { chainLine } from '../log/write';
import { isList } from '../schema/input-hints';
import { type Fields, type Item, unpackTime } from './link-items';
import type { Games } from '../rules/rule-set';

/** An order's later copies are taken to be at least this share of the size of its smallest so far. */
const CAUTION = 0.75;

/** The events that a link's items stand for. What an item leaves out, the rules work out again. `last` begins the last hash. */
export function rebuild(items: readonly Item[], last: string, games: Games): Draft {
  const fieldsAt = (seq: number): Fields => (items[seq] === 0 ? {} : (items[seq] ?? {}));
  const rules = rulesOf({ type: fieldsAt(0).t, data: fieldsAt(0).d }, games);
  const log = new Draft(new Timeline(rules));
  const forecast = forecastOf(items);
  const next = (): Fields => fieldsAt(log.length);
  const isLeftToRules = (): boolean =>
    log.length < items.length && !(next().t ?? next().o ?? next().ask);

  function add(entry: Entry): LogEvent {
    const { by, at, hash } = next();
    const previous = log.eventAt(log.length - 1);
    const time = unpackTime(previous?.at, at);
    const { event, line } = chainLine(rules, previous, { ...entry, by }, time);
    const begun = event.seq === items.length - 1 ? last : '';
    const stated = begun + (hash ?? event.hash).slice(begun.length);
    if (stated !== event.hash) log.alteredAt ??= event.seq;
    return log.extend([Object.freeze({ ...event, hash: stated })], line.length).last;
  }

  const revealed = items.flatMap((item) =>
    item !== 0 && typeof item.d?.secret === 'string' ? item.d.secret : [],
  );
  const engine = engineDraw(secretsAmong(revealed.filter((secret) => secret.isWellFormed())));
  const answers: AnswerSource = {
    typed() {
      const { faces, total } = next();
      return (faces ?? total) === undefined ? undefined : { faces, total };
    },
    draw(name, pool, record) {
      const { drawn, host, seat } = next();
      if (!isLeftToRules()) return undefined;
      if (host !== undefined) return drawWithCut({ host, seat }, record.draws, pool);
      return drawn ? { draw: record.draws, faces: drawn } : engine(name, pool, record);
    },
    choose: () => next().value,
    asking: true,
  };

  while (log.length < items.length) {
    const sizeBefore = log.size;
    const { seq } = add(entryOf(log, next()));
    // After a request for a cut, or a new chain, the order that they stand in goes on.
    const head = log.eventAt(log.headOf(seq));
    if (isEvent(head, 'order-given') && isLeftToRules())
      drive(log, head, {
        answers,
        add: (entry) => (isLeftToRules() ? add(entry) : undefined),
      });
    forecast.note(seq, CAUTION * (log.size - sizeBefore));
    if (log.size + forecast.ahead > LIMITS.logText)
      reject(`this link holds a log that is longer than the limit of ${LIMITS.logText} characters`);
  }
  return log;
}

/** An event that the rules do not give. The first one may lack its starting sheets. */
function entryOf(log: History, fields: Fields): Entry {
  const { t: type, d: data, cause, o: order, asked, replaces, ask } = fields;
  const { rules, length } = log;
  if (ask !== undefined)
    return { type: 'cut-asked', data: { chain: ask }, cause: log.headOf(length - 1) };
  if (order) return { type: 'order-given', data: { order, asked, replaces } };
  if (type === undefined || !data)
    return reject('this link is damaged: its events do not follow from its orders');
  if (type !== 'battle-started' || 'sheets' in data || !isList(data.ships))
    return { type, data, cause };
  const specs = data.ships.map(
    (ship) =>
      rules.spec.safeParse(ship).data ?? reject('this link is damaged: a ship in it is not valid'),
  );
  return { type, data: { ...data, sheets: specs.map((spec) => rules.sheetOf(spec)) } };
}

/** Orders are alike if they have the same fields and as many events, and no ruling or correction between them. */
function forecastOf(items: readonly Item[]): SizeForecast {
  const heads = items.flatMap((item, seq) =>
    item !== 0 && (item.o ?? item.t) ? { order: item.o, seq } : [],
  );
  return new SizeForecast(
    heads.map(({ order, seq }, index) => {
      const events = (heads[index + 1]?.seq ?? items.length) - seq;
      return [
        seq,
        order && order.do !== 'ruling' ? `${events} ${JSON.stringify(order)}` : undefined,
      ];
    }),
  );
}
