/** The wards that are measured: parties of 8 after a fight, and the commands that can be run on them. */

const PARTIES = {
  wfrp1e: {
    Gunther: ['W9 T4', '8'],
    Jürgen: ['W7 T3 Fate2', '4 bleeding'],
    Otto: ['W8 T3 Fate1', '3 severed right hand'],
    Mara: ['W6 T3', '6 broken left leg'],
    Pip: ['W15 T2', '6'],
    Ludo: ['W7 T3', '1 broken arm'],
    Wanda: ['W6 T3 Int45 Heal Wounds'],
    Elsa: ['W6 T3 Int55 Surgery'],
  },
  adnd: {
    Gunther: ['hp30 Str10', '16'],
    Jürgen: ['hp9 Str12', '10'],
    Otto: ['hp40 Str14', '6 critical chest'],
    Mara: ['hp24 Str11', '6 broken left leg'],
    Pip: ['hp90 Str9', '30'],
    Ludo: ['hp20 Str17 Level3 Enemy Reading40 Feign Sleep50 Foraging60'],
    Wanda: ['hp22 Str16'],
    Elsa: ['hp14 Str9 Healing60 Chirurgery72 advanced kit bandages50 silk100'],
  },
};

/** Everyone is named with their party's letter, as in "Pip a". */
const partiesOf = (rules, size) =>
  Array.from({ length: size / 8 }, (_, index) =>
    Object.entries(PARTIES[rules]).map(([name, traits]) => [`${name} ${String.fromCharCode(97 + index)}`, ...traits]),
  );

export function setUp(rules, size) {
  const parties = partiesOf(rules, size);
  const hurt = parties.flat().flatMap(([name, , hit]) => (hit ? `${name} ${hit}` : []));
  const firstAid = (party) =>
    rules === 'adnd'
      ? `/chirurgery bind patient:${party[1][0]} healer:${party[7][0]}`
      : [1, 2].map((one) => `/surgery stop-bleeding patient:${party[one][0]} healer:${party[8 - one][0]} roll:1`);
  return [
    `/campaign start rules:${rules}`,
    ...parties.map((party) => `/character roster list:${party.map(([name, stats]) => `${name}: ${stats}`).join('; ')}`),
    `/fight hurt:${hurt.join(', ')}`,
    ...parties.flatMap(firstAid),
  ];
}

/** A hit and its healing in turn, which leave the ward as large as they found it. */
export const write = (count) => (count % 2 ? '/heal who:Pip a amount:1' : '/wound who:Pip a damage:1');

export const LOOKS = [
  '/status',
  '/status who:Mara a',
  '/ward',
  '/triage',
  '/log',
  '/log who:Mara a',
  '/timeline',
  '/help',
  '/campaign rule',
  '/campaign export',
];

/** The commands that open a form. */
export const formsOf = (rules) => [
  '/fight',
  '/character roster',
  `/${rules === 'adnd' ? 'chirurgery' : 'surgery'} choose`,
];

/** A file that updates everyone in the ward. */
export const partyFile = (rules, size) =>
  partiesOf(rules, size)
    .flat()
    .map(([name, stats]) => `${name}: ${stats} NPC\n`)
    .join('');

const SHARED = [
  '/wound who:Pip a damage:1 injury:broken arm',
  '/fight hurt:Pip a 1, Wanda a 2',
  '/heal who:Pip a amount:1',
  '/rest who:everyone mode:bed',
  '/scene place:field',
  '/triage go:true confirm:true',
  '/advance time:3 days confirm:true',
  '/advance time:100 years confirm:true',
  '/clock add who:Pip a label:Trots time:1d10 days',
  '/clock set who:Pip a clock:rest time:1 hour',
  '/clock add who:Pip a label:Venom time:3 days onset:1 hour effect:all halved hidden:true',
  '/remedy give who:Elsa a what:Prayer heals:1d8 count:3 daily:true',
  ['/remedy give who:Elsa a what:Draught heals:1d8', '/remedy use patient:Pip a what:Draught'],
  ['/remedy give who:Elsa a what:Prayer heals:1d8 count:3 daily:true', '/advance time:30 days confirm:true'],
  '/physician hire fee:2 GC',
  ['/physician hire', '/physician dismiss'],
  '/character edit who:Pip a name:Pippin',
  '/character import file:party.txt confirm:true',
  '/character claim who:Pip a',
  '/character remove who:Wanda a',
  '/campaign rule name:week value:8',
  '/campaign date calendar:imperial',
];

/** Each goes ahead in the ward as it is set up, and is undone afterwards. Some need a step before them. */
export const CHANGES = {
  wfrp1e: [
    ...SHARED,
    ['/character remove who:Wanda a', '/character add name:Rolf stats:W7 T3'],
    ['/character remove who:Wanda a', '/character roster list:Rolf W7 T3'],
    ['/clock add who:Pip a label:Trots time:3', '/clock remove who:Pip a clock:Trots'],
    '/surgery heavy-wounds patient:Gunther a',
    '/surgery light-wounds patient:Pip a',
    ['/wound who:Pip a damage:1 injury:bleeding', '/surgery stop-bleeding patient:Pip a'],
    ['/wound who:Pip a damage:9 injury:bleeding d4', '/advance time:1 round dice:2, 21'],
    '/surgery severe-wounds patient:Jürgen a confirm:true',
    '/surgery set-limb patient:Mara a',
    '/surgery amputation patient:Otto a confirm:true',
    ['/wound who:Pip a damage:10', '/critical who:Pip a'],
    ['/wound who:Pip a damage:1 injury:broken ribs', '/surgery aid patient:Pip a'],
    '/expose who:Pip a to:black-plague roll:100',
    ['/physician hire', '/expose who:Pip a to:infection roll:100', '/surgery cure-disease patient:Pip a'],
    '/surgery care patient:everyone',
    ['/surgery care patient:Pip a', '/surgery end-care patient:Pip a'],
    ['/surgery amputation patient:Otto a roll:100', '/character spare who:Otto a'],
  ],
  adnd: [
    ...SHARED,
    '/chirurgery operate patient:Gunther a holders:Ludo a, Wanda a',
    '/chirurgery set-bone patient:Mara a',
    '/chirurgery critical patient:Otto a',
    ['/wound who:Wanda a damage:23', '/chirurgery bind patient:Wanda a'],
    '/chirurgery care patient:everyone',
    ['/chirurgery care patient:Pip a', '/chirurgery end-care patient:Pip a'],
    '/chirurgery buy who:Elsa a item:silk',
    '/skill read-enemy who:Ludo a',
    '/skill feign-sleep who:Ludo a',
    '/skill detect-sleep who:Ludo a',
    '/skill forage who:Ludo a present:true',
  ],
};

/** Once, at the end. The file is the first that /campaign export gave. */
export const ENDING = [
  '/campaign import file:sawbones-campaign.json confirm:true',
  '/campaign gm who:1234',
  '/campaign erase confirm:true',
  '/campaign start rules:adnd',
  '/forget-me',
];
