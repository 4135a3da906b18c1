import { SHIPPED_RULES } from "../../core/rules/catalogue";
import type { Directory } from "../../service/ports";

export const ruleSets: Directory["rules"] = () => SHIPPED_RULES;
