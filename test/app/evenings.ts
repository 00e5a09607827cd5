/** Campaigns in mid-recovery, with something of everything that a ward can hold. */
import { sit } from '../support/sitting.ts';

export const EVENINGS = {
  wfrp1e: [
    '/character roster list:Gunther W9 T4 Fate2; Mara W6 T3; Elsa W6 T3 Int55 Surgery; Jürgen W7 T3; Otto W8 T3; Pip W5 T2',
    '/character add name:Cultist stats:W37 T3 NPC hidden:true',
    '@ann /character claim who:Mara',
    '/campaign rule name:rest-rate value:2',
    '/campaign date date:12 Sigmarzeit 2512',
    '/scene place:shelter',
    '/fight hurt:Gunther 8, Mara 6 broken left leg, Jürgen 3 bleeding, Otto 2 severed right hand, Pip 1 bleeding, Cultist 8',
    ...['Otto', 'Jürgen', 'Pip'].map((name) => `/surgery stop-bleeding patient:${name} roll:1`),
    '/surgery amputation patient:Otto roll:1',
    '/surgery severe-wounds patient:Pip roll:100',
    '/surgery set-limb patient:Mara roll:100',
    '/surgery set-limb patient:Mara roll:1',
    '/surgery heavy-wounds patient:Gunther roll:100',
    '/surgery care patient:Mara roll:1',
    '/clock add who:Gunther label:Galloping Trots time:1d10 days',
    '/wound who:Elsa damage:1',
    '/undo',
  ],
  adnd: [
    '/character roster list:Hrolf hp30 Str10; Berra hp20 Str17 Foraging60; Ysolde hp20 Str16; Tam hp6',
    '@ann /character add name:Odo stats:hp18 Healing60 Chirurgery72 advanced kit bandages10 silk100 anaesthetic2',
    '/character add name:Ogre stats:hp41 Str19 hidden:true',
    '/campaign date date:31 August 1888',
    '/campaign rule name:bone-days value:20',
    '/scene monsters:10',
    '/fight hurt:Hrolf 16, Ysolde 3 broken arm, Berra 2 critical chest, Ogre 9, Tam 7',
    '/chirurgery bind patient:Tam',
    '/chirurgery operate patient:Hrolf roll:1 turns:1',
    '/chirurgery set-bone patient:Ysolde roll:1',
    '/chirurgery critical patient:Berra roll:100',
    '/rest who:Hrolf mode:bed',
    '/skill forage who:Berra for:herb',
    '/wound who:Odo damage:1',
    '/undo',
  ],
};

export const RULES = Object.keys(EVENINGS);

export function evening(rules, options?) {
  const table = sit(rules, undefined, options);
  table.play(...EVENINGS[rules]);
  return table;
}

export const exported = async (table) => String(await table.file('/campaign export'));

export const importing = (table, file, speaker?) => table.call({ command: 'campaign import', args: { file } }, speaker);
