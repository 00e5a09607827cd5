/** The party that the WFRP tests play with, and short ways into each state. */
import { DAY, sit } from '../../support/sitting.ts';

export const ROUND = 10;
export const WEEK = 7 * DAY;

const ROSTER = 'Mara W12 T3; Kurt W40 T4; Elsa W6 T3 Int55 Surgery; Otto W6 T3 Int40 Heal Wounds';

/** The party, after these lines. */
export function party(...lines) {
  const table = sit('wfrp1e', ROSTER);
  table.play(...lines);
  return table;
}

export const SECOND_SURGEON = '/character add name:Ida stats:W6 T3 Int45 Surgery';

/** ann plays Mara, bob plays Elsa and cat plays Kurt. */
export const PLAYERS = [
  '@ann /character claim who:Mara',
  '@bob /character claim who:Elsa',
  '@cat /character claim who:Kurt',
];

/** Lines that put someone into each state at once, with nobody busy. */
export const INTO = {
  bleeding: (who, damage = 1) => [`/wound who:${who} damage:${damage} injury:bleeding`],
  dying: (who, damage = 1) => [...INTO.bleeding(who, damage), `/heal who:${who} cure:bleeding to:staunched`],
  asleep: (who, damage = 1) => [...INTO.bleeding(who, damage), `/heal who:${who} cure:bleeding to:operated`],
  convalescing: (who, damage = 1) => [
    `/wound who:${who} damage:${damage} injury:severed left hand`,
    `/heal who:${who} cure:severed to:operated die:6`,
  ],
  severe: (who, damage = 1) => [`/wound who:${who} damage:${damage} injury:broken left leg`],
  heavy: (who) => [`/wound who:${who} damage:99`],
  light: (who, damage = 1) => [`/wound who:${who} damage:${damage}`],
  dead: (who) => [
    ...INTO.dying(who),
    `/clock set who:${who} clock:death time:1 round`,
    '/advance time:1 round confirm:true',
  ],
};

/** A severed hand that is staunched, with nobody busy. */
export const stump = (who, damage = 1) => [
  `/wound who:${who} damage:${damage} injury:severed left hand`,
  `/heal who:${who} cure:severed left to:staunched`,
];

export const stages = (table, name) => table.who(name).injuries.map(({ stage }) => stage);

export { chances } from '../../support/sitting.ts';
