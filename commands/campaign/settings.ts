import { command } from '../../src/app/command.ts';
import { freeText, hinted, inCampaign, matching, unhinted } from '../../src/app/completions.ts';
import { choice, optional, text, withoutHint } from '../../src/app/options.ts';
import { calendars, momentText } from '../../src/calendars/index.ts';
import { say } from '../../src/core/context.ts';
import { Refusal } from '../../src/core/interruptions.ts';
import { type HouseRule, valueText, week } from '../../src/core/model/house-rules.ts';
import { CALENDARS, type Ward } from '../../src/core/model/ward.ts';
import { list, quote } from '../../src/core/text/english.ts';
import { publicMessage } from '../../src/core/text/message.ts';
import { findHouseRule, parseRuleValue } from '../../src/parse/house-rule.ts';
import { calendarWith } from '../../src/parse/time/date.ts';
import type { Line } from '../../src/views/reply.ts';

const names = inCampaign(({ ward, rules }, typed) =>
  matching(
    rules.houseRules.map((one) => hinted(one.name, `now ${valueText(one.of(ward))}`)),
    typed,
  ),
);

const values = inCampaign(({ ward, rules }, typed, { args: { name = '' } }) => {
  const named = rules.houseRules.find((rule) => rule.name === withoutHint(name));
  const known = named
    ? [named.of(ward), named.defaultValue, ...(named.keywords ?? []), true, false].filter(
        (one) => named.schema.safeParse(one).success,
      )
    : [];
  return freeText(typed, () => undefined, [...new Set(known.map(valueText))].map(unhinted));
});

const ruleLine = (ward: Ward, one: HouseRule): Line => [
  { strong: `${one.name}: ${valueText(one.of(ward))}` },
  ` · ${one.description} It takes ${one.takes}; the default is ${valueText(one.defaultValue)}.`,
];

export const rule = command({
  name: 'rule',
  description: 'List the house rules, or set one',
  help: 'A new value applies from now on. Deadlines and recoveries that have begun keep their length.',
  access: 'gm',
  options: {
    name: optional(text('Which house rule', { complete: names })),
    value: optional(text('Its new value', { complete: values })),
  },
  version: (context) => context.ward.settings,
  run(context, { name, value }) {
    const { ward, rules } = context;
    const named = name === undefined ? undefined : findHouseRule(rules, name);
    if (value === undefined)
      return {
        title: 'House rules',
        lines: (named ? [named] : rules.houseRules).map((one) => ruleLine(ward, one)),
        private: true,
      };
    if (!named) throw new Refusal('Say with “name” which house rule gets that value. /campaign rule lists them.');
    say(context, publicMessage([], `${named.description} It was ${valueText(named.of(ward))}.`));
    ward.settings[named.name] = parseRuleValue(named, value);
    return { change: { title: `The house rule ${named.name} is now ${valueText(named.of(ward))}` } };
  },
});

export const date = command({
  name: 'date',
  description: 'Name today in a calendar',
  help: `It moves no clock. Write the date as in ${list(
    CALENDARS.map((name) => quote(calendars[name].example)),
    'or',
  )}.`,
  access: 'gm',
  options: {
    calendar: optional(choice('Which calendar', CALENDARS)),
    date: optional(text('Today’s date, such as “12 Sigmarzeit 2512”')),
  },
  run(context, args) {
    const { ward } = context;
    const today = (): string => `It is ${momentText(ward, ward.now)}`;
    if (args.calendar === undefined && args.date === undefined)
      return { title: today(), lines: [`The calendar is the ${ward.calendar.name} one.`], private: true };
    ward.calendar = calendarWith(ward, args.calendar, args.date);
    const days = calendars[ward.calendar.name].week;
    if (!days || days === week.of(ward)) return { change: { title: today() } };
    return {
      change: {
        title: today(),
        remarks: [
          `This calendar’s week has ${days} days. The rules still count ${week.of(ward)}, unless you change that.`,
        ],
        suggestions: [
          { label: `Count weeks of ${days} days`, command: 'campaign rule', args: { name: week.name, value: days } },
        ],
      },
    };
  },
});
