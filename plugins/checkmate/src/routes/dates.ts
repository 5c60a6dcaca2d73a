const DATE_TIME =
  /^(\d{4}-\d\d-\d\d)(?:[T ]((?:[01]\d|2[0-3]):[0-5]\d):([0-5]\d|60)(\.\d+)?(Z|[+ -]\d\d:\d\d))?$/i;
const FIRST_TIME = Date.parse('0001-01-01T00:00:00Z');
const LAST_TIME = Date.parse('9999-12-31T23:59:59.999Z');

/** An RFC 3339 timestamp, or a day in UTC at the given time. Undefined for anything else. */
export function parseDate(text: string, timeOfDay: string): Date | undefined {
  const [, day = '', minute, second, fraction = '', zone = ''] = DATE_TIME.exec(text) ?? [];
  // Date moves 30 February into March rather than refuse it.
  if (!day || !new Date(day).toJSON()?.startsWith(day)) return undefined;
  // The `+` of an offset arrives as a space unless the client escaped it.
  const offset = zone.replace(' ', '+').toUpperCase();
  const clock = minute ? `${minute}:${second === '60' ? '59' : second}${fraction}${offset}` : timeOfDay;
  const time = Date.parse(`${day}T${clock}`);
  return Number.isNaN(time) ? undefined : new Date(Math.min(Math.max(time, FIRST_TIME), LAST_TIME));
}
