import * as v from "valibot";
import type { Engine, Moment, Outcome } from "../journey/engine";
import type { MapLink, Party, Plan } from "../journey/party";
import type { JourneyCells } from "../map/journey-cells";
import type { RefusalCode } from "../refusal";
import type { Rules } from "../rules/rules";
import type { Calendar } from "../schedule";

/** The token that a journey is about to start with. */
export interface StartToken {
  /** Whether a link is to this token, or to a deleted token of the same actor on its scene. */
  matches(link: MapLink): boolean;
  /** Whether it is still where a party's journey left it. */
  standsFor(party: Party): boolean;
  /** Links it where it stands. The scale and north of `last` apply unless they were given with the token. */
  link(last?: MapLink | null): MapLink;
}

/** Finds the things in the game that an argument can name. Each method refuses what it can't find. */
export interface GameLookup {
  /** Returns every set of rules, including the GM's own. The first is the default for this world. */
  rules(): readonly Rules[];
  token(value: unknown, party?: Party): MapLink;
  startToken(value: unknown): StartToken;
  /** Returns the cells of a linked scene, or null if it has no grid. */
  cells(map: MapLink): JourneyCells | null;
  /** Without `needsBonus`, the navigator only says who leads, and whose player rolls. */
  navigator(value: unknown, needsBonus: boolean): NonNullable<Plan["navigator"]>;
}

/** What an order's input is read against. */
export interface InputContext {
  rules: Rules;
  calendar: Calendar;
  lookup: GameLookup;
  party?: Party;
  /** For an order that corrects a roll: the dice that it was made with. */
  correctedDice?: { die: number; count?: number };
}

/** The state from which a button decides whether to show itself. */
export interface ButtonState {
  /** Whether the party is between two marches, as it is at night. */
  isResting(): boolean;
}

/** The label and the hint of a button are in the language file, under `ASTRAY.Command.<kind>`. */
export interface OrderButton {
  /** The name of a Font Awesome icon. */
  icon: string;
  /** Whether the Backdate form offers it. */
  backdatable?: boolean;
  /**
   * While a question is waiting, an order takes effect at the question's time, and the GM is warned of that first. Set
   * this to skip the warning.
   */
  ignoresQuestion?: boolean;
  /** An extra condition for showing the button. It is never shown while the order has an objection. */
  isShown?(state: ButtonState): boolean;
}

/** Everything about one kind of order. `Data` is what such an order holds besides its `kind`. */
export interface OrderDefinition<Data> {
  /** Turns what a macro or a form passed into the order's data, or refuses it. Omit it if the order takes no input. */
  read?(input: unknown, context: InputContext): Data;
  /** Whether a set of rules has this order at all. By default every set does. */
  isInRules?(rules: Rules): boolean;
  /** Returns why the order can't be given at this moment, or null. A reason refuses the order and hides its button. */
  objection?(moment: Moment, engine: Engine): RefusalCode | null;
  /** Carries out the order. `now` is the clock's time, which is later than the moment's if the order is backdated. */
  apply(moment: Moment, order: Data, engine: Engine, now: number): Outcome;
  button: OrderButton | null;
  /** Whether the order can still be given after the journey has ended. */
  worksAfterEnd?: boolean;
  /** Whether the order lets a stopped party go on. */
  liftsStop?: boolean;
  /** Whether the order's outcome is reported to the GM on a card. */
  postsCard?: boolean;
  /** Whether the order takes effect at the time of an earlier check, which is then made again. */
  correctsCheck?: boolean;
}

type DataOf<Fields extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Fields, undefined>>;

/** `fields` are the schemas of the order's data. They are part of the stored format. */
export function defineOrder<Kind extends string, Fields extends v.ObjectEntries, Button extends OrderButton | null>(
  definition: { kind: Kind; fields: Fields; button: Button } & OrderDefinition<DataOf<Fields>>,
): typeof definition & { schema: v.ObjectSchema<{ kind: v.LiteralSchema<Kind, undefined> } & Fields, undefined> } {
  return { ...definition, schema: v.object({ kind: v.literal(definition.kind), ...definition.fields }) };
}
