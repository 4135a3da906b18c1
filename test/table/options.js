import { parseArgs } from "node:util";

export const USAGE = `Usage: npm start -- [options]

  --port N             The port to listen on; 0 picks a free one (default: 30013, or a free one if that is taken)
  --world NAME         demo has a hexcrawl and the DMG's example, dmg has only that example,
                       and empty has nothing and starts at midnight (default: demo)
  --grid 0…5           Give the empty world a scene of that grid type, with a token "Party"
  --system ID          The game system's id (default: practice-system)
  --foundry 13|14      Which generation's names to offer (default: 14)
  --lang CODE          The language, such as de. The page has a menu of them too (default: en)
  --day H:M:S          Hours in a day, minutes in an hour, seconds in a minute (default: 24:60:60)
  --data DIR           Keep the world there between runs
  --module DIR         Load that module folder instead of the checkout
  --prefix PATH        Serve everything under a route prefix
  --no-open            Don't open a browser`;

const TEXT_OPTIONS = ["port", "world", "foundry", "day", "data", "module", "prefix", "grid", "system", "lang"];

export function parseArguments(args) {
  const options = Object.fromEntries(TEXT_OPTIONS.map((name) => [name, { type: "string" }]));
  const flags = { "no-open": { type: "boolean" }, help: { type: "boolean", short: "h" } };
  const { values } = parseArgs({ args, options: { ...options, ...flags } });
  checkOptions(values);
  return values;
}

/** Accepts the command line's text and a test's numbers alike. */
export function checkOptions({ port, foundry = 14, day = "24:60:60", prefix = "", grid, ...rest }) {
  const { world = grid === undefined ? "demo" : "empty", system = "practice-system", lang = "en" } = rest;
  if (grid !== undefined && !/^[0-5]$/.test(grid)) refuse("grid", "a grid type from 0 to 5", grid);
  if (!/^[\w-]+$/.test(system)) refuse("system", "an id such as dnd5e", system);
  if (!/^[a-z]{2,3}(-[A-Z]{2})?$/.test(lang)) refuse("lang", "a code such as de or pt-BR", lang);
  if (port !== undefined && !(/^\d+$/.test(port) && port <= 65535)) refuse("port", "a number from 0 to 65535", port);
  if (!["demo", "dmg", "empty"].includes(world)) refuse("world", "demo, dmg or empty", world);
  if (grid !== undefined && world !== "empty")
    throw new Error(`--grid is for --world empty: ${world} has its own map.`);
  if (!/^1[34]$/.test(foundry)) refuse("foundry", "13 or 14", foundry);
  if (!/^[1-9]\d*(:[1-9]\d*){2}$/.test(day)) refuse("day", "three whole numbers above 0, such as 24:60:60", day);
  if (!/^\/?([\w-]+\/?)?(\/[\w-]+)*\/?$/.test(prefix)) refuse("prefix", "a path such as games/vtt", prefix);
  // An unset shell variable gives an empty path, which would resolve to the current folder.
  for (const folder of ["data", "module"]) if (rest[folder] === "") refuse(folder, "a folder", "");

  const [hoursPerDay, minutesPerHour, secondsPerMinute] = day.split(":").map(Number);
  return {
    port: port === undefined ? undefined : Number(port),
    world,
    system,
    lang,
    grid: grid === undefined ? undefined : Number(grid),
    generation: Number(foundry),
    day: { hoursPerDay, minutesPerHour, secondsPerMinute },
    prefix: prefix.split("/").filter(Boolean).join("/"),
    data: rest.data,
    module: rest.module,
  };
}

function refuse(option, accepted, given) {
  throw new Error(`--${option} takes ${accepted}, not "${given}".`);
}
