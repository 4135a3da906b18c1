import { Refusal } from "../../core/refusal";
import type { Directory } from "../../service/ports";

export const linkToken: Directory["token"] = () => {
  throw new Refusal("notInRules");
};
