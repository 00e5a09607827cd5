/** The Empire's year of 400 days. Day 0 is Hexenstag of the year 0. */
import { type Calendar, namedDate, noSuchDay, validateYear } from './calendar.ts';

const YEAR = 400;
const EXAMPLE = '12 Sigmarzeit 2512';

/** A period of one day is a holiday, which is in no month. */
const PERIODS = Object.entries({
  Hexenstag: 1,
  Nachexen: 32,
  Jahrdrung: 33,
  Mitterfruhl: 1,
  Pflugzeit: 33,
  Sigmarzeit: 33,
  Sommerzeit: 33,
  Sonnstill: 1,
  Vorgeheim: 33,
  Geheimnistag: 1,
  Nachgeheim: 32,
  Erntezeit: 33,
  Mittherbst: 1,
  Brauzeit: 33,
  Kaldezeit: 33,
  Ulriczeit: 33,
  Mondstille: 1,
  Vorhexen: 33,
});

const WEEKDAYS = 'Wellentag Aubentag Marktag Backertag Bezahltag Konistag Angestag Festag'.split(' ');
const NAMES = PERIODS.map(([name]) => name);
const DAYS = PERIODS.flatMap(([name, length]) =>
  length === 1 ? name : Array.from({ length }, (_, index) => `${index + 1} ${name}`),
);

export const imperial: Calendar = {
  start: 'Hexenstag 2512',
  week: 8,
  name(day) {
    const year = Math.floor(day / YEAR);
    return `${DAYS[day - year * YEAR]} ${year}`;
  },
  read(text, today) {
    const date = namedDate(text, { months: NAMES, weekdays: WEEKDAYS }, EXAMPLE);
    if (!date) return undefined;
    const { month, day, year = Math.floor(today / YEAR) } = date;
    const isHoliday = DAYS.includes(month) && (day ?? 1) === 1;
    const dayOfYear = DAYS.indexOf(isHoliday ? month : `${day} ${month}`);
    if (dayOfYear < 0) throw noSuchDay(text, EXAMPLE);
    return validateYear(year) * YEAR + dayOfYear;
  },
};
