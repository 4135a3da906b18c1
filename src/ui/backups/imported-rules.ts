import { hasEnded, type Ledger } from "../../core/ledger/ledger";
import { isSameData } from "../../core/records";
import { SHIPPED_RULES } from "../../core/rules/catalogue";
import { savedRules } from "../../core/rules/own-rules";
import type { Rules } from "../../core/rules/rules";
import { isSameKey } from "../../core/rules/validate";
import { changeSets, ruleSets, storedSet } from "../../foundry/rules/rule-sets";
import { provisionalKey, withPermanentKeys } from "../rules/draft";
import { knownSets } from "../rules/save-rules";
import { withFreeName } from "../rules/set-names";
import type { Session } from "../session";

// Adds the sets of rules in a backup to this world's.

/** Returns the backup's latest version of a journey's own set. A journey that has ended may hold an earlier one. */
function latestVersion({ rules }: Ledger, journeys: readonly Ledger[]): Rules {
  const users = journeys.filter((each) => each.rules.id === rules.id && !SHIPPED_RULES.includes(each.rules));
  return (users.findLast((each) => !hasEnded(each)) ?? users.at(-1))?.rules ?? rules;
}

/** Returns the set that stands for `rules` in this world. It has another id if a different set here has theirs. */
function setInThisWorld(session: Session, rules: Rules): Rules {
  const known = knownSets(session);
  const isEqual = (set: Rules): boolean => isSameData({ ...set, id: "", label: "" }, { ...rules, id: "", label: "" });
  const namesake = known.find(({ id }) => isSameKey(id, rules.id));
  // An earlier import may have added the same set under another id.
  const equal = namesake && [namesake, ...known].find((set) => !SHIPPED_RULES.includes(set) && isEqual(set));
  if (equal && storedSet(equal.id)) return equal;
  const hasOwnId = !namesake || equal;
  const named = withFreeName(
    session.formatter(),
    hasOwnId ? (equal ?? rules) : { ...rules, id: provisionalKey() },
    ruleSets(),
  );
  const takenIds = known.map(({ id }) => id);
  return withPermanentKeys(named, takenIds);
}

/** Stores the set that a journey in a backup uses, unless this world has it. Returns the set as it is called here. */
export async function importRules(
  session: Session,
  journey: Ledger,
  journeys: readonly Ledger[],
): Promise<{ rules: Rules; isAdded: boolean }> {
  if (SHIPPED_RULES.includes(journey.rules)) return { rules: journey.rules, isAdded: false };
  const wanted = latestVersion(journey, journeys);
  let rules = setInThisWorld(session, wanted);
  if (storedSet(rules.id)) return { rules, isAdded: false };
  const isAdded = await changeSets((sets) => {
    // Another GM may have saved a set in the meantime.
    rules = setInThisWorld(session, wanted);
    return storedSet(rules.id) ? null : [...sets, savedRules(rules)];
  });
  return { rules, isAdded };
}
