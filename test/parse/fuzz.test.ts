import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { buttonId, readButton } from '../../src/app/buttons.ts';
import { dateText } from '../../src/calendars/index.ts';
import { Refusal } from '../../src/core/interruptions.ts';
import { fold, tidy } from '../../src/core/text/tidy.ts';
import { durationText } from '../../src/core/time/units.ts';
import { parseFight } from '../../src/parse/fight.ts';
import { parseInjuries } from '../../src/parse/injuries.ts';
import { parseRoster } from '../../src/parse/roster.ts';
import { parseStats } from '../../src/parse/stats.ts';
import { calendarWith } from '../../src/parse/time/date.ts';
import { parseAdvance } from '../../src/parse/time/destination.ts';
import { rulesNamed } from '../../src/rules/index.ts';
import { PROFILE } from '../../src/rules/wfrp/stats.ts';
import { completeLine } from '../../src/terminal/complete.ts';
import { InputError, parseCall } from '../../src/terminal/line.ts';
import { contextOf } from '../support/context.ts';
import { sit } from '../support/sitting.ts';

const PARTIES = {
  wfrp1e: 'Mara W6 T3; Guard 2 W5 T3; Elsa W6 T3 Int55 Surgery',
  adnd: 'Mara hp20 Str10; Guard 2 hp9 Str15; Elsa hp18 Healing60 Chirurgery72 basic kit bandages10',
};
const RULES = Object.keys(PARTIES);

const check = (numRuns, ...property) => fc.assert(fc.property(...property), { seed: 2512, numRuns });
const among = (words) => fc.constantFrom(...words.split(' '));

const numbers = among('0 1 2 3 7 12 45 -1 +1 1.5 1,5 1/2 3/7 1/0 999 1000 2512 1e9 ½ ３ 99999999999999999999');
const oddities = fc.oneof(
  fc.constantFrom('\ud800', '\u001b[31m', '\u0301', '\u200b', '¨', '__proto__', 'constructor', '(', '[', '\\', '$&'),
  fc.string({ unit: 'binary', maxLength: 4 }),
  fc.string({ maxLength: 4 }),
);

/** Mostly a parser's own words, as noise alone never gets past its first check. */
function phrases(words) {
  const word = fc.oneof({ arbitrary: among(words), weight: 7 }, { arbitrary: numbers, weight: 4 }, oddities);
  const gap = fc.constantFrom(' ', ' ', ' ', ' ', '', '', ', ', '; ', ': ', '-', '\n');
  return fc.array(fc.tuple(word, gap), { maxLength: 6 }).map((pairs) => pairs.flat().join(''));
}

const STATS = 'W T Int W7 T3 Surgery Heal Wounds Fate M WS hp hp9 Str kit advanced silk Survival NPC no yes and';
const INJURIES = 'broken bleeding severed dislocated critical burn cut off left leg d4 d6 and with the not';
const stats = phrases(STATS);

const PARSERS = {
  stats: [
    stats,
    ({ rules }, text) => {
      const { max = 1, health = 0, stats } = parseStats(rules, text);
      for (const value of [max, health, ...Object.values(stats)])
        expect(typeof value !== 'number' || Number.isSafeInteger(value)).toBe(true);
    },
  ],
  rosters: [
    stats.map((text) => `Mara ${text}`),
    ({ rules }, text) => expect(parseRoster(rules, text).length).toBeGreaterThan(0),
  ],
  sheets: [
    fc
      .array(phrases(`Name Mara Skills Current Max | # - ( ) " ${STATS}`), { maxLength: 5 })
      .map((lines) => lines.join('\n')),
    ({ rules }, text) => expect(parseRoster(rules, `Mara\nW7 hp9\n${text}`)[0].name).not.toBe(''),
  ],
  spreadsheets: [
    fc.array(fc.array(fc.oneof(among('Mara Elsa 3 7 " - x'), numbers, oddities), { maxLength: 5 }), { maxLength: 3 }),
    ({ rules }, rows) => expect(parseRoster(rules, ['Name,W,hp,Skills', ...rows].join('\n')).length).toBeGreaterThan(0),
  ],
  injuries: [
    phrases(INJURIES),
    ({ rules }, text) => {
      for (const { kind, place } of parseInjuries(rules, text).injuries) {
        expect([...rules.afflictions, ...rules.vocabulary.otherInjuries].map((known) => known.kind)).toContain(kind);
        expect(place).toBe(tidy(place));
      }
    },
  ],
  fights: [
    fc
      .tuple(among('Mara Guard Nobody'), numbers, phrases(`Mara Guard el takes down to from each dead -> ${INJURIES}`))
      .map((all) => all.join(' ')),
    (table, text) => {
      for (const { patient, hit } of parseFight(table, text).hits) {
        expect(table.ward.characters).toContain(patient);
        expect(Number.isInteger(hit.damage) && hit.damage >= 0 && hit.damage <= 999).toBe(true);
      }
    },
  ],
  times: [
    phrases(
      'd h w days weeks rounds years d6 1d10 a half and twenty one until next fit noon pm : tomorrow Day of rest at',
    ),
    (table, text) => {
      const { until = 1, seconds = until, bonus = 0 } = parseAdvance(table, text);
      expect(Number.isSafeInteger(seconds) && seconds >= 1 && Number.isSafeInteger(bonus)).toBe(true);
    },
  ],
  dates: [
    phrases('Day May feb Sigmarzeit Hexenstag Shieldmeet Mirtul Needfest year the nach th of IC 1888 31 29'),
    ({ ward }, text) => {
      const calendar = calendarWith(ward, undefined, text);
      expect(dateText({ ...ward, calendar }, 0)).not.toMatch(/undefined|NaN/);
    },
  ],
};

test.each(RULES.flatMap((rules) => Object.keys(PARSERS).map((parser) => [parser, rules])))(
  'any text is sound %s or a refusal, under %s',
  async (parser, rules) => {
    const [texts, expectSound] = PARSERS[parser];
    const table = contextOf(sit(rules, PARTIES[rules]).ward());
    let understood = 0;
    await check(1000, texts, (text) => {
      try {
        expectSound(table, text);
        understood++;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    });
    expect(understood).toBeGreaterThan(0);
  },
);

test('a profile is read back whole in any layout, among any other skills and possessions', async () => {
  const [point, percentage] = [fc.integer({ min: 1, max: 10 }), fc.integer({ min: 10, max: 99 })];
  const figures = fc.tuple(...PROFILE.map(({ characteristic }) => (characteristic?.step === 10 ? percentage : point)));
  const labels = PROFILE.map(({ label }) => label);
  const layouts = fc.constantFrom(
    (row) => row.join(' '),
    (row) => `${labels.join('\t')}\n${row.join('\t')}`,
    (row) => [...labels, ...row].join('\n'),
    (row) => [labels, labels.map(() => '---'), row].map((cells) => `| ${cells.join(' | ')} |`).join('\n'),
    (row) => labels.map((label, at) => `**${label}:** ${row[at]}`).join('\n'),
    (row) => labels.map((label, at) => label + row[at]).join(' '),
  );
  const skills = fc.shuffledSubarray([
    'Surgery',
    'Cook',
    'Ride - Horse',
    'Cast Spells - Petty',
    '25% chance of Heal Wounds',
  ]);
  await check(300, figures, layouts, skills, fc.constantFrom(', ', '; ', '\n', '\n- '), (row, layout, known, gap) => {
    const sheet = `${layout(row)}\nSkills: ${known.join(gap)}\nPossessions: 2 daggers, sword (I +10)`;
    const { w: max, ...stats } = Object.fromEntries(PROFILE.map(({ key }, at) => [key, row[at]]));
    const profile = { max, stats: { ...stats, ...(known.includes('Surgery') && { surgery: true }) } };
    const rules = rulesNamed('wfrp1e');
    const party = parseRoster(rules, `Mara\n${sheet}\n\nElsa\n${sheet}`);
    expect(party.map(({ name }) => name)).toEqual(['Mara', 'Elsa']);
    for (const read of [parseStats(rules, sheet.replaceAll('\n', ' ')), ...party.map((one) => one.profile)])
      expect({ max: read.max, stats: read.stats }).toEqual(profile);
  });
});

test('any time that is shown can be typed back', async () => {
  const table = { rules: rulesNamed('wfrp1e'), ward: sit('wfrp1e').ward() };
  await check(300, fc.integer({ min: 1, max: 3e9 }), (seconds) => {
    expect(parseAdvance(table, durationText(seconds))).toEqual({ seconds });
  });
});

test('tidy text is printable, and folds the same in either Unicode form', async () => {
  await check(500, fc.string({ unit: fc.oneof(oddities, fc.string({ unit: 'grapheme', maxLength: 1 })) }), (text) => {
    expect(tidy(text)).not.toMatch(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/u);
    expect(fold(tidy(text).normalize('NFD'))).toBe(fold(tidy(text)));
  });
});

const values = fc.oneof(among('Mara Elsa #1 #2 #99 everyone true 1 3 bed leg'), numbers, oddities, stats);

/** A command with some of its own options, and now and then one that it does not have. */
const calls = fc.constantFrom(...COMMANDS).chain(({ name, options }) => {
  const names = fc
    .subarray(Object.keys(options))
    .map((some) => [
      ...new Set([...Object.keys(options).filter((option) => options[option].required), ...some.slice(0, 2)]),
    ]);
  const own = names.chain((given) => fc.tuple(...given.map((option) => fc.tuple(fc.constant(option), values))));
  const strays = fc.oneof({ arbitrary: fc.constant([]), weight: 5 }, fc.tuple(fc.tuple(oddities, values)));
  return fc.tuple(own, strays).map((pairs) => ({ command: name, pairs: pairs.flat() }));
});

/** The table throws whatever is not a refusal. */
function expectAnswer(table, call) {
  const before = table.ward();
  if (table.call(call).outcome !== 'done') expect(table.ward()).toEqual(before);
}

function woundedParty(rules) {
  const table = sit(rules, PARTIES[rules]);
  table.play('/fight hurt:Mara 5 broken leg');
  return table;
}

test.each(RULES)('any terminal line is completed, and then answered or named as misread, under %s', async (rules) => {
  const table = woundedParty(rules);
  const commands = calls.map(({ command, pairs }) => `/${command} ${pairs.map((pair) => pair.join(':')).join(' ')}`);
  await check(
    500,
    fc.oneof({ arbitrary: commands, weight: 4 }, phrases('/ @ann wound surgery who: damage')),
    (line) => {
      expect(completeLine(table.app, line)[0]).toBeInstanceOf(Array);
      try {
        expectAnswer(table, parseCall(COMMANDS, line));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    },
  );
});

test.each(RULES)('any button id is answered, and changes nothing unless it is carried out, under %s', async (rules) => {
  const table = woundedParty(rules);
  const real = [table.last, table.send('/ward'), table.send('/advance time:30')].flatMap(({ buttons }) => buttons);
  const damaged = fc
    .tuple(fc.constantFrom(...real), fc.nat(60), fc.nat(3), fc.oneof(among('| = |page=-1 |page=1e99 |who'), oddities))
    .map(([{ id }, at, cut, text]) => id.slice(0, at) + text + id.slice(at + cut));
  const madeUp = calls.map(({ command, pairs }) => buttonId({ command, args: Object.fromEntries(pairs) }));
  await check(600, fc.oneof(damaged, madeUp, phrases('yes no undo log | = page')), (id) =>
    expectAnswer(table, readButton(id)),
  );
});
