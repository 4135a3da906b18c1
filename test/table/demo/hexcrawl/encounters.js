/** The encounter tables. Each serves some terrains, and the one that names none serves the rest. */
export const ENCOUNTERS = [
  {
    name: "Open country",
    terrains: [],
    day: [
      "[[1d4+1]] wreckers push a handcart of wet silk. They hope that the beacon stays dark.",
      "A girl drives [[3d6]] geese to market, and swears that one of them is her uncle.",
      "A lamp-oil seller has walked for [[1d4+1]] days with a second shadow.",
      "The reeve's rider has lost her horse, and offers [[2d6]] silver pieces for yours.",
    ],
    night: [
      "[[1d4+1]] drowned sailors ask the way to the harbour.",
      "A scarecrow stands [[2d6*10]] paces from the fire. It was further off at dusk.",
      "[[2d4]] smugglers lead ponies whose hooves are wrapped in sacking.",
      "[[2d6]] hares sit in a ring, and one of them is making a speech.",
    ],
  },
  {
    name: "Heights",
    terrains: ["hills", "moor", "mountains"],
    day: [
      "[[2d6]] sheep walk by in single file, each with a lit candle on its head.",
      "[[1d4+1]] miners flee south with singed beards. They say that the coal woke up.",
      "A giant's child, [[1d4+8]] feet tall, has lost her ball. It is a millstone.",
      "[[1d4+2]] ravens follow the party, and argue about who gets the boots.",
    ],
    night: [
      "A dead king rides by with [[2d4]] hounds, and asks what year it is.",
      "[[1d4+1]] wolves lie down by the fire. Something worse is out there.",
      "A red glow crawls along the ridge, and leaves [[2d6]] footprints of warm glass.",
      "Someone knocks [[1d4+2]] times, from under the ground.",
    ],
  },
  {
    name: "Woods",
    terrains: ["light-woods", "forest"],
    day: [
      "[[1d4+1]] charcoal burners are felling a tree that begs them not to.",
      "A white stag has [[2d4]] lanterns tangled in its antlers. One still burns.",
      "A boar with [[1d4+1]] broken spears in its hide stands in the only gap.",
      "A mapmaker has been [[2d6]] days in this wood. She offers to sell her map.",
    ],
    night: [
      "[[2d6]] moths as big as hawks settle on the fire and drink it.",
      "An owl calls the party's names, and then [[1d4+1]] more.",
      "[[1d4+1]] mossy folk are quietly moving the path.",
      "A table is laid among the trees for [[2d4+4]] guests. The soup is hot.",
    ],
  },
  {
    name: "Fen",
    terrains: ["swamp"],
    day: [
      "[[1d4+1]] peat cutters have dug up a man, and he wants to be put back.",
      "A heron [[2d4+6]] feet tall watches the party as it would watch frogs.",
      "An empty punt drifts up against the wind, with [[2d6]] eels and a note.",
      "[[1d4+1]] stilt-walkers offer a dry path in return for all the party's salt.",
    ],
    night: [
      "[[1d4+1]] lights bob over the water, and one calls out in the navigator's voice.",
      "[[2d4]] monks wade past, chanting. Their candles burn under the water.",
      "The island that they camp on swims [[2d6*10]] yards, and sighs.",
      "All the frogs fall silent. Then [[1d4+1]] of them ask for help.",
    ],
  },
];
