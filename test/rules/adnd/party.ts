/** The AD&D party that these tests share. */
import { sit } from '../../support/sitting.ts';

export { DAY, HOUR, MINUTE, sit } from '../../support/sitting.ts';

export const TURN = 600;

/** Hrolf takes Str 30 to hold, and Berra and Ysolde have exactly that. `gear` is the rest of Odo's sheet. */
export const party = (gear = 'Chirurgery60 basic kit bandages10') =>
  sit('adnd', `Hrolf hp30 Str10; Berra hp27 Str16; Ysolde hp24 Str14; Odo hp18 Str9 Healing60 ${gear}`);

export { chances } from '../../support/sitting.ts';

export const OPERATE = '/chirurgery operate patient:Hrolf';
