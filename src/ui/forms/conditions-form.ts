import type { Observed } from "../../core/journey/party";
import { previewNextLeg } from "../../core/ledger/travel";
import { conditionsContext, conditionsOrderFrom, outlookContext, type ConditionsForm } from "./condition-fields";
import { changedValues, type Values } from "./fields";
import { mapConditionsOf, type MapConditions } from "./map-conditions";
import type { FormBuilder } from "./order-dialog";

// The form of the Conditions order. While it is open, its odds and the inputs that the GM has not touched follow the
// journey.

const PREFIX = "conditions.";

/** Keeps the input that the GM has typed in, even if the party has since come to ground where the map sets that field. */
function withTypedInputs(form: ConditionsForm, typed: Values): ConditionsForm {
  const isTyped = (key: string): boolean => PREFIX + key in typed && typeof typed[PREFIX + key] !== "boolean";
  const untyped = (observed: Observed): Observed =>
    Object.fromEntries(Object.entries(observed).filter(([key]) => !isTyped(key)));
  const { party, onMap } = form;
  return {
    ...form,
    party: { ...party, observed: untyped(party.observed) },
    onMap: onMap && { ...onMap, observed: untyped(onMap.observed) },
  };
}

/** `typed` are the values that the GM has changed, and `drawn` is what the map said when the form was last drawn. */
export function conditionsForm(typed: Values = {}, drawn?: MapConditions): FormBuilder {
  return (formatter, party, rules, view) => {
    const next = previewNextLeg(view.ledger, view.now, view.world).party;
    // `party` is from the time of a backdated order, when the map may not yet have been overruled.
    const here = mapConditionsOf(view, rules, {
      ...next,
      actual: party.actual,
      mapOverrule: next.mapOverrule && party.mapOverrule,
    });
    // Once it is ticked, Keep this terrain stays with the cell that it named.
    const keptCell = drawn &&
      typed[`${PREFIX}map.keep`] === true && { blankCell: drawn.blankCell, actual: drawn.actual };
    const onMap = here && { ...here, ...keptCell };
    const observed = onMap?.observed ?? next.observed;
    const form = { formatter, rules, prefix: PREFIX, party: { ...party, observed }, onMap };
    return {
      conditions: conditionsContext(withTypedInputs(form, typed), typed),
      outlook: (values) => outlookContext(form, values),
      needsChange: true,
      value: (values, _choice, initialValues) =>
        changedValues(conditionsOrderFrom(form, values), conditionsOrderFrom(form, initialValues)),
      redrawn: (changed) => conditionsForm(changed, onMap),
    };
  };
}
