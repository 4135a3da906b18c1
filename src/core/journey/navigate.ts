import { assess, loses, type Assessment } from "../rules/assess";
import type { Rules } from "../rules/rules";
import { andThen, quietly, type Engine, type Outcome } from "./context";
import type { CheckEvent } from "./events";
import { milesToGoal } from "./headings";
import { tryToNotice } from "./noticing";
import { backOnCourse, isAstray, type Party } from "./party";
import { roller, type Roller } from "./rolls";
import { rollVeer } from "./veer";

/** What the party faces as a leg begins. */
interface Situation {
  rules: Rules;
  assessment: Assessment;
  opensPeriod: boolean;
  roll: Roller;
}

function rollCheck(party: Party, { rules, assessment, roll }: Situation): CheckEvent {
  const { target, terms, hopeless } = assessment;
  const { rerolls, roll: corrected, lost: ruled } = party.amendment ?? { rerolls: 0, roll: null, lost: null };
  const fromTable = corrected ?? (rerolls === 0 ? party.period.dice?.check : undefined);
  const rolled = hopeless
    ? { die: rules.check.die, roll: null, by: "secret" as const }
    : roll(rules.check.die, `check/${rerolls}`, fromTable);
  const lost = rolled.roll === null || loses(rules.check, rolled.roll, target);
  return { kind: "check", target, terms, ...rolled, ...(ruled === null ? { lost } : { lost: ruled, by: "ruling" }) };
}

function check(party: Party, situation: Situation): Outcome {
  const { waiver } = situation.assessment;
  if (party.period.checked) return quietly(party);
  const checked = { ...party, period: { ...party.period, checked: true } };
  if (party.excused) return { party: checked, events: situation.opensPeriod ? [{ kind: "excused" }] : [] };
  if (waiver) {
    const { field, option } = waiver;
    return { party, events: situation.opensPeriod ? [{ kind: "waived", field, ...(option && { option }) }] : [] };
  }
  const event = rollCheck(party, situation);
  if (!event.lost) return { party: checked, events: [event] };
  return { party: { ...checked, state: "lost", period: { ...checked.period, veered: false } }, events: [event] };
}

function search(party: Party, { rules, assessment, opensPeriod, roll }: Situation): Outcome {
  const { notice, check: rule } = rules;
  const { target, terms, waiver, hopeless } = assessment;
  if (!notice || !opensPeriod || party.excused || hopeless) return quietly(party);
  const rolled = waiver
    ? { die: rule.die, roll: null, by: "secret" as const }
    : roll(rule.die, "search", party.period.dice?.search);
  const located = rolled.roll === null || !loses(rule, rolled.roll, target);
  const searched: Outcome = { party, events: [{ kind: "search", target, terms, ...rolled, located }] };
  if (!located) return searched;
  return andThen(searched, () => tryToNotice(party, notice, roll, party.period.dice?.awareness));
}

function stray(party: Party, { rules, assessment, roll }: Situation): Outcome {
  const { veer, period } = party;
  if (!isAstray(party) || period.veered) return quietly(party);
  const fromTable = period.dice?.direction;
  const veered = { ...party, period: { ...period, veered: true } };
  // A die from the table takes the place of one that a ruling rolled ahead of this period.
  if (veer?.fresh === "rolled" && fromTable !== undefined)
    return rollVeer({ ...veered, veer: null }, rules, roll, fromTable);
  if (veer?.fresh) return quietly(veered);
  return veer && assessment.steady ? quietly(party) : rollVeer(veered, rules, roll, fromTable);
}

function findWay(party: Party, situation: Situation): Outcome {
  const { waiver } = situation.assessment;
  if (isAstray(party) && waiver?.kind === "in-range") {
    return { party: backOnCourse(party), events: [{ kind: "restored", field: waiver.field, option: waiver.option }] };
  }
  if (party.state === "on-course") return check(party, situation);
  return party.state === "lost" ? search(party, situation) : quietly(party);
}

/** Makes the rolls that are due as a leg begins: the check or the search, and then the veer. */
export function navigate(party: Party, opensPeriod: boolean, engine: Engine): Outcome {
  const { rules } = engine;
  const count = rules.period === "day" ? party.day?.count : party.hour.count;
  const situation: Situation = {
    rules,
    assessment: assess(rules, party.conditions, milesToGoal(party)),
    opensPeriod,
    roll: roller(engine, `period/${count}`),
  };
  return andThen(findWay(party, situation), (next) => stray(next, situation));
}
