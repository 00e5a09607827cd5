/** The parts of a body. Only these can be the place of an injury, so that no stray word becomes one. */
import { ordinalAt } from '../numbers.ts';
import { Phrases, phraseList } from '../phrases.ts';
import { isIn, joinedText, type Read, setOf, skip, type Token } from '../tokens.ts';

export interface Part {
  name: string;
  hasBone: boolean;
  /** For a plural: whether it means a `pair` of limbs, or `some` small parts that are treated as one injury. */
  plural?: 'pair' | 'some';
}

export interface Place extends Part {
  side: string | undefined;
  /** Words such as "upper" or "index". */
  qualifiers: string[];
}

const LIMBS =
  phraseList(`arm, forearm, elbow, wrist, hand, shoulder, leg, thigh, knee, kneecap, shin, ankle, heel, hip, limb,
  femur, tibia, fibula, humerus, radius, ulna, collarbone, clavicle, shoulder blade, shinbone, thighbone, hipbone, wing,
  foreleg, paw, palm`);
const SMALL_BONES = phraseList(
  'finger, fingertip, thumb, knuckle, toe, rib, bone, cheek, cheekbone, horn, tusk, claw, fang, tentacle',
);
const OTHER_BONES =
  phraseList(`head, skull, face, forehead, temple, jaw, jawbone, chin, nose, mouth, tooth, eye socket, neck, back,
  spine, backbone, chest, ribcage, sternum, breastbone, pelvis, foot, calf, hoof, tail, beak, snout`);
const SOFT_PARTS =
  phraseList(`eye, ear, earlobe, lip, tongue, scalp, throat, body, torso, side, flank, stomach, belly, abdomen, gut,
  guts, groin, buttock, lung, bicep`);
const SOFT_PAIRS = ['eyes', 'ears', 'lungs'];

/** Other ways to write a part, each with the name that is kept. */
const VARIANTS = {
  'collar bone': 'collarbone',
  'knee cap': 'kneecap',
  'rib cage': 'ribcage',
  'cheek bone': 'cheekbone',
  'back bone': 'backbone',
  pinky: 'finger',
  pinkie: 'finger',
};

function allParts(): Phrases<Part> {
  const parts: Part[] = [
    ...[...LIMBS, ...SMALL_BONES, ...OTHER_BONES].map((name) => ({ name, hasBone: true })),
    ...[...SOFT_PARTS, 'lips'].map((name) => ({ name, hasBone: false })),
    ...[...LIMBS.map((name) => `${name}s`), 'feet'].map((name): Part => ({ name, hasBone: true, plural: 'pair' })),
    ...[...SMALL_BONES.map((name) => `${name}s`), 'teeth'].map(
      (name): Part => ({ name, hasBone: true, plural: 'some' }),
    ),
    ...SOFT_PAIRS.map((name): Part => ({ name, hasBone: false, plural: 'pair' })),
  ];
  const phrases = new Phrases(parts.map((part) => [part.name, part]));
  for (const [variant, name] of Object.entries(VARIANTS)) phrases.add([variant], { name, hasBone: true });
  return phrases;
}

export const PARTS = allParts();

export const SIDES = new Phrases<string>().add(['left', 'l', 'lt'], 'left').add(['right', 'r', 'rt'], 'right');

const QUALIFIERS =
  setOf(`upper lower front fore hind rear back middle index ring little big top bottom inner outer sword shield
  weapon other`);
const BETWEEN_WORDS = setOf('- .');
/** "thigh bone" and "hip joint" are the thigh and the hip. */
const AFTER_PART = setOf('bone bones joint');
const MOST_WORDS_BEFORE_PART = 4;

function qualifierAt(tokens: Token[], at: number): Read<string> | undefined {
  const ordinal = ordinalAt(tokens, at);
  if (!ordinal && !isIn(QUALIFIERS, tokens[at])) return undefined;
  const end = ordinal?.end ?? at + 1;
  return { value: joinedText(tokens, at, end), end };
}

/** A part with any words before it: "leg", "L. arm", "lower left leg", "2nd finger". */
export function placeAt(tokens: Token[], start: number): Read<Place> | undefined {
  const qualifiers: string[] = [];
  let side: string | undefined;
  let found: Read<Place> | undefined;
  for (let at = start, words = 0; words <= MOST_WORDS_BEFORE_PART; words++) {
    // "back" is a part and also a qualifier, so a part that is found may yet give way to a later one.
    const part = PARTS.at(tokens, at);
    if (part) {
      const end = isIn(AFTER_PART, tokens[part.end]) ? part.end + 1 : part.end;
      found = { value: { ...part.value, side, qualifiers: [...qualifiers] }, end };
    }
    const nextSide = side ? undefined : SIDES.at(tokens, at);
    const qualifier = qualifierAt(tokens, at);
    const word = nextSide ?? qualifier;
    if (!word) break;
    if (nextSide) side = nextSide.value;
    else qualifiers.push(word.value);
    at = skip(BETWEEN_WORDS, tokens, word.end);
  }
  return found;
}

/** "left upper arm" */
export const placeText = ({ side, qualifiers, name }: Place): string =>
  [side, ...qualifiers, name].filter(Boolean).join(' ');
