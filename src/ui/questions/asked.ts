import type { Question } from "../../core/ledger/catch-up";
import type { Sight } from "../session";

/** A question that one journey has for the GM. */
export interface Asked extends Sight {
  question: Question;
}

export function identityOf({ ledger, question }: Asked): string {
  return `${ledger.id}/${question.kind}/${question.time}`;
}
