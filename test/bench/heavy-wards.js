/** Wards that are within the limits and as costly as can be, each with the commands that cost most on it. */

const letter = (index) => String.fromCharCode(97 + index);
const NAMES = Array.from({ length: 200 }, (_, index) => `P${letter(Math.floor(index / 26))}${letter(index % 26)}`);

const times = (count, line) => Array.from({ length: count }, (_, index) => line(index));

const CHIRURGEON = 'Healing60 Chirurgery70 basic kit bandages99';

/** The lines that set up each ward, by its name. */
export function heavyWards(size) {
  const names = NAMES.slice(0, size);
  /** Discord takes 6,000 characters in an option, so these go 50 at a time. */
  const inFifties = (command, part, separator) =>
    times(Math.ceil(size / 50), (batch) => {
      const parts = names.map((name, index) => `${name} ${part(index)}`);
      return command + parts.slice(50 * batch, 50 * (batch + 1)).join(separator);
    });
  const ward = (rules, stats) => [
    `/campaign start rules:${rules}`,
    ...inFifties('/character roster list:', stats, '; '),
  ];
  const fight = (hit) => inFifties('/fight hurt:', hit, ', ');
  const each = (line) => names.map(line);

  return {
    '999 W, bleeding by dice': [
      ...ward('wfrp1e', (index) => (index < 2 ? 'W9 T3 Int40 Surgery' : 'W999 T3')),
      ...fight((index) => (index < 2 ? '1' : `${index} bleeding d4`)),
    ],
    '20 bleeds each': [
      ...ward('wfrp1e', (index) => `W${800 + index} T3 Int40 Surgery`),
      '/campaign rule name:bleed-out value:100',
      ...times(20, () => fight(() => '0 bleeding d4')).flat(),
    ],
    'Bleeding to death, at every W': [
      ...ward('wfrp1e', (index) => `W${1 + (index % 60)} T3 Int${1 + (index % 99)} Surgery`),
      ...times(3, (lap) => fight((index) => `0 bleeding d${(index >> lap) % 2 ? 4 : 6}`)).flat(),
    ],
    'As much as triage takes': [
      ...ward('wfrp1e', (index) => `W${800 + index} T3 Int40 Surgery`),
      ...times(5, (lap) => fight((index) => (index < 9 || lap % 2 ? '1 broken leg' : '0 bleeding d4'))).flat(),
    ],
    'Five bleeders, and clumsy surgeons': [
      ...ward(
        'wfrp1e',
        (index) => `W${60 + index} T3${index > 5 ? ' Int2' : ''}${[6, 7].includes(index) ? ' Surgery' : ''}`,
      ),
      ...fight((index) => (index < 5 ? '1 bleeding d6' : '1')),
    ],
    'Deadlines, and one best surgeon': [
      ...ward('wfrp1e', (index) => `W9 T3 Int${20 + (index % 70)} Surgery`),
      ...fight((index) => (index < 20 ? '1' : '1 broken leg')),
    ],
    '15 broken bones each': [
      ...ward('wfrp1e', () => 'W99 WS30 BS30 T3 Int40 Surgery Heal Wounds'),
      ...times(15, (lap) => fight(() => `1 broken ${lap % 2 ? 'ribs' : 'leg'}`)).flat(),
    ],
    'Plague and secrets': [
      ...ward('wfrp1e', () => 'W99 S3 T9 Int40 Cure Disease'),
      ...each((name) => `/expose who:${name} to:black-plague roll:100`),
      ...times(2, (lap) =>
        each((name) => `/clock add who:${name} label:Rot ${lap} time:1d100 days effect:T-1 hidden:true`),
      ).flat(),
    ],
    '998 days of rest each': [...ward('adnd', () => 'hp1/999')],
    'The same, with daily remedies': [
      ...ward('adnd', () => 'hp1/999'),
      ...times(3, (lap) =>
        each((name) => `/remedy give who:${name} what:Prayer ${lap} heals:1d4 count:99 daily:true`),
      ).flat(),
    ],
    'Chirurgeons, with 20 melees each': [
      ...ward('adnd', (index) => `hp${60 + index} Str3 ${CHIRURGEON}`),
      ...times(20, (lap) => fight((index) => (lap > 0 ? '2' : `${index} broken arm`))).flat(),
    ],
    'Chirurgeons who need each other': [
      ...ward('adnd', () => `hp90 Str3 ${CHIRURGEON}`),
      ...fight(() => '60 broken arm'),
    ],
    'Operations with no chance': [
      ...ward('adnd', (index) => `hp${60 + index} Str9 Healing60 Chirurgery5 advanced kit bandages99`),
      ...fight((index) => `${50 + index} broken arm`),
    ],
    'Operations that nobody can hold': [
      ...ward('adnd', (index) => `hp${60 + index} Str${index < 13 ? 3 : 18} ${CHIRURGEON}`),
      ...names.slice(13).map((name) => `/clock add who:${name} label:Rot time:9 days effect:helpless`),
      ...fight((index) => (index < 13 ? '1' : `${50 + index} broken arm`)),
    ],
  };
}

/** Each is undone afterwards, if it changed anything. */
export const HEAVY_LINES = [
  '/ward',
  '/status',
  '/triage',
  '/timeline',
  '/log',
  '/wound who:Pab damage:1',
  '/heal who:everyone amount:1d6 confirm:true',
  '/rest who:everyone mode:bed',
  '/advance time:1 round confirm:true',
  '/advance time:10 rounds',
  '/advance time:1 day',
  '/advance time:1 day confirm:true',
  '/advance time:10 days confirm:true',
  '/advance time:60 days confirm:true',
  '/advance time:fit confirm:true',
  '/advance time:100 years confirm:true',
  '/triage go:true confirm:true',
];

const filledWith = (text) => text.repeat(19_900 / text.length);
const PROFILE = 'M4 WS31 BS25 S3 T3 W7 I30 A1 Dex29 Ld29 Int29 Cl29 WP29 Fel29 Fate2 Surgery, Heal Wounds';

/** Texts of sheets that are as long as can be, whether or not they make sense. */
export const HEAVY_SHEETS = [
  NAMES.map((name) => `${name}: ${PROFILE}`).join('\n'),
  `Bob W6 T3 ${filledWith('a b ')}`,
  filledWith('W 1 '),
  filledWith('|W|T|1|2|3|4|5\n'),
];
