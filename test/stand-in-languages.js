// Just enough of four languages to test what is typed in them, whatever the shipped translations say.

const forms = (one, other) => ({ one: `{amount} ${one}`, other: `{amount} ${other}` });
const compass = (N, E, S, W) => ({ N, E, S, W });
const WESTERN = { W: "O", NW: "NO", SW: "SO" };

export const STAND_INS = {
  de: {
    DieLetter: "W",
    Compass: { short: { E: "O", NE: "NO", SE: "SO" }, long: { SE: "Südost" } },
    Distance: { miles: forms("Meile", "Meilen"), hexes: forms("Hexfeld", "Hexfelder") },
    Typed: {
      compass: compass("Nord, Norden", "Ost, Osten", "Süd, Süden, Sued", "West, Westen"),
      degrees: "Grad",
      hours: "Uhr, h, Std, Stunden",
      minutes: "Min, Minuten",
      days: "Tag, Tage",
      hexes: "Feld, Felder",
    },
  },
  fr: {
    Compass: { short: WESTERN },
    Typed: {
      compass: compass("nord", "est", "sud", "ouest"),
      degrees: "degrés",
      hours: "h, heures",
      hexes: "case, cases",
    },
  },
  es: { Compass: { short: WESTERN }, Typed: { compass: compass("norte, nord, nor", "este", "sur, sud", "oeste") } },
  "pt-BR": { Compass: { short: { ...WESTERN, E: "L" }, long: { ESE: "lés-sudeste" } } },
};
