import type { Directory } from "../service/ports";
import { linkToken } from "./map/link-token";
import { readNavigator } from "./rules/navigator";
import { ruleSets } from "./rules/rule-sets";

export const directory: Directory = { rules: ruleSets, token: linkToken, navigator: readNavigator };
