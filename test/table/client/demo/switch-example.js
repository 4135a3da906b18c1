import { EXAMPLES, astray, journeyOf, sceneOf } from "./examples.js";

let switching = Promise.resolve();

/** Lets this GM switch examples, with a scene's button or with the buttons of the two-sided page around this frame. */
export function offerExamples() {
  ui.nav.element.addEventListener("click", ({ target }) => {
    if (target.matches("button")) switchTo(EXAMPLES.find(({ scene }) => scene === target.textContent));
  });
  if (parent === window) return;
  addEventListener("message", ({ source, origin, data }) => {
    if (source === parent && origin === location.origin) switchTo(EXAMPLES.find(({ title }) => title === data.example));
  });
  for (const hook of ["createScene", "updateScene", "deleteScene"]) Hooks.on(hook, listExamples);
  listExamples();
}

function listExamples() {
  const describe = (example) => ({ title: example.title, hint: example.hint, isActive: sceneOf(example).active });
  parent.postMessage({ examples: EXAMPLES.filter(sceneOf).map(describe) }, location.origin);
}

/** Quick clicks wait their turn. */
function switchTo(example) {
  if (example) switching = switching.then(() => show(example)).catch((error) => ui.notifications.error(error));
}

/**
 * The examples share one clock, so only the party on the active scene marches. The other waits in camp, with no
 * encounters, since one of those would stop the clock for both.
 */
async function show(example) {
  const scene = sceneOf(example);
  if (scene.active) return scene.isView || scene.view();
  await scene.activate();
  for (const other of EXAMPLES.filter((each) => each !== example)) {
    const journey = await journeyOf(other);
    if (!["travelling", "waiting"].includes(journey?.activity)) continue;
    await astray().camp(journey.id);
    if (other.encounters) await astray().setPlan(journey.id, { encounters: false });
  }
  const journey = await journeyOf(example);
  if (journey?.activity !== "camped") return;
  const hasSetOut = (await astray().log(journey.id)).some(({ kind }) => kind === "check");
  if (!hasSetOut) await waitForHour(journey.setOutAt);
  if (example.encounters) await astray().setPlan(journey.id, { encounters: example.encounters });
  await astray().resume(journey.id);
}

/** Moves the clock on to the next time that it shows this hour, so that an example begins with a whole day's march. */
async function waitForHour(hour) {
  const { calendar, worldTime } = game.time;
  const [day, target] = [{ day: 1 }, { hour }].map((length) => calendar.componentsToTime(length));
  const seconds = (((target - worldTime) % day) + day) % day;
  if (seconds > 0) await game.time.advance(seconds);
}
