import type { Point } from "../../core/geometry";
import type { MapLink } from "../../core/journey/party";
import type { Ground } from "../../core/map/ground";

export const sceneOf: (link: MapLink) => Scene | null = () => null;
export const groundOf: (link: MapLink, believed: Point) => Ground | null = () => null;
