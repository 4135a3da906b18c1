import { CHARTED, GOAL, START } from "./land.js";

/** The keyed hexes. `symbol` is what the GM's map shows there, and `find` marks a landmark or a hidden site. */
export const KEY = [
  {
    label: "0205",
    name: "Otter Mill",
    symbol: "house",
    text: "The wheel turns against the current. The miller will trade a dry bed for any news of her brother, who went north to tend the beacon.",
  },
  {
    label: "0403",
    name: "The Moot Stones",
    symbol: "stones",
    text: "Three stones lean together in a clearing. Whoever sleeps between them dreams of the last traveller who did, and of where that traveller died.",
  },
  {
    label: "0502",
    name: "Ember Tower",
    symbol: "tower",
    text: "The beacon has been dark for nine nights. The door is barred from inside, and the keeper's supper is still warm on the table.",
  },
  {
    label: "0507",
    name: "Wreckers' Hole",
    symbol: "cave",
    find: "hidden",
    text: "Behind a curtain of ivy lie six casks of brandy, a ship's bell and a false lantern. A ledger shows that someone in Gullhaven paid for ten dark nights, and has just paid for ten more.",
  },
  {
    label: "0508",
    name: "Shepherd's Rest",
    symbol: "house",
    text: "This is the last roof before the forest. Old Tamsin sells cheese, and warns that the moss under those trees grows on every side.",
  },
  {
    label: "0510",
    name: "Gullhaven",
    symbol: "town",
    text: "Two ships have been wrecked since the beacon went out. The harbour reeve offers 300 gold pieces to have it lit again, and says that Ember Tower is eight hexes due north.",
  },
  {
    label: "0608",
    name: "The Chalk Giant",
    symbol: "giant",
    find: "landmark",
    text: "A figure as tall as a church is cut into the hillside. It has always pointed north to the beacon. Nine nights ago it began to point at the fen.",
  },
  {
    label: "0705",
    name: "Drowned Abbey",
    symbol: "ruin",
    text: "Only the belfry and one wall stand above the water. The bell rings at dusk, and 2d4 monks wade out to ask, very politely, for the loan of a boat.",
  },
  {
    label: "0903",
    name: "Kings' Barrows",
    symbol: "stones",
    text: "Seven mounds lie in the heather, and six are sealed. A line of small, bare footprints leads from the seventh towards the mountains.",
  },
  {
    label: "0909",
    name: "Penny Bridge",
    symbol: "house",
    text: "A troll in a clerk's coat takes a copper for each leg that crosses. He gives receipts, and remembers everyone who has passed this year.",
  },
  {
    label: "1107",
    name: "Eel Wife's Hut",
    symbol: "house",
    text: "She knows every channel of the fen, and will guide a party for a day in return for one true secret from each of them.",
  },
  {
    label: "1204",
    name: "Cinder Delve",
    symbol: "cave",
    text: "The beacon's red coal was mined here. Warm air rises from the shaft, in and out, as slowly as a sleeper breathes.",
  },
];

/** The places that the players' map names at first. */
export const NAMED = KEY.filter(({ label }) => [START, GOAL, ...CHARTED].includes(label));
