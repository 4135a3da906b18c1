import { KILOMETRES_PER_MILE } from "../geometry";

const MILES_PER_UNIT: [spelling: RegExp, miles: number][] = [
  [/^(nmi?|nautical.*|seamiles?|seemeilen?)$/, 1.852 / KILOMETRES_PER_MILE],
  [/^(mis?|mls?|(statute)?miles?|meilen?|mill[ae]s?|milhas?|migli[ao]|mijl(en)?|мил[ияь]|マイル|英里)$/, 1],
  [/^(kms?|k|klicks?|(k|qu|ch)ilomet.*|км|километр.*|キロ.*|公里|千米)$/, 1 / KILOMETRES_PER_MILE],
  [/^(lea|lgs?|leagues?|lieues?|leguas?|leg(a|he)|leugen?|лиги?)$/, 3],
];

/** For a scene's unit, which is free text. Undefined for feet, metres and whatever else is no overland unit. */
export function milesPerUnit(units: string): number | undefined {
  const plain = units
    .toLowerCase()
    .normalize("NFD")
    .replace(/\(s\)|[\u0300-\u036f\s.]/g, "");
  return MILES_PER_UNIT.find(([spelling]) => spelling.test(plain))?.[1];
}
