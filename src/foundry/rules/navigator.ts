import type { Plan } from "../../core/journey/party";
import { Refusal } from "../../core/refusal";
import type { Directory } from "../../service/ports";

export const bonusOf: (navigator: NonNullable<Plan["navigator"]>) => number | null = () => null;
export const readNavigator: Directory["navigator"] = () => {
  throw new Refusal("notInRules");
};
