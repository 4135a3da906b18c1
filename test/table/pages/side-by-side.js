const gm = document.querySelector("#gm");
const clock = document.querySelector("#clock");
const language = document.querySelector("#language");
const examples = document.querySelector("#examples");

function gameAddress(user, hostname) {
  const address = new URL(`game${location.search}`, location);
  address.hostname = hostname;
  address.searchParams.set("user", user);
  address.searchParams.set("open", "");
  return address;
}

gm.src = gameAddress("gm", location.hostname);
// The other name of this machine is another origin, so the player shares no storage with the GM.
document.querySelector("#player").src = gameAddress(
  "player",
  location.hostname === "127.0.0.1" ? "localhost" : "127.0.0.1",
);

addEventListener("message", ({ source, data }) => {
  if (source !== gm.contentWindow) return;
  if (data.clock) showClock(data.clock);
  if (language.length === 0) offerLanguages(source.game);
  if (data.examples) showExamples(data.examples);
});

/** As in Foundry, a change of language reloads the page. */
function offerLanguages({ modules, i18n }) {
  const names = new Map([...modules].flatMap(({ languages }) => languages.map(({ lang, name }) => [lang, name])));
  for (const [lang, name] of names) language.add(new Option(name, lang, false, lang === i18n.lang));
  language.hidden = names.size < 2;
  language.onchange = () => {
    const query = new URLSearchParams(location.search);
    query.set("lang", language.value);
    location.search = query;
  };
}

function showClock(time) {
  clock.disabled = false;
  clock.querySelector("output").textContent = time;
}

/** The buttons are kept from one message to the next, so that the one that was pressed keeps the focus. */
function showExamples(list) {
  for (const { title, isActive } of list) {
    const button = examples.elements.namedItem(title) ?? examples.appendChild(exampleButton(title));
    button.ariaPressed = String(isActive);
  }
  examples.hidden = list.length < 2;
  document.querySelector("#hint").textContent = list.find(({ isActive }) => isActive)?.hint ?? "";
}

function exampleButton(title) {
  const onclick = () => gm.contentWindow.postMessage({ example: title }, location.origin);
  return Object.assign(document.createElement("button"), { type: "button", name: title, textContent: title, onclick });
}

// An advance adds to the time that its tab knows, so quick clicks must wait their turn.
let advancing = Promise.resolve();
clock.addEventListener("click", ({ target }) => {
  if (!target.matches("button")) return;
  const { days = 0, hours = 0, minutes = 0 } = target.dataset;
  const delta = { day: Number(days), hour: Number(hours), minute: Number(minutes) };
  advancing = advancing.then(() => gm.contentWindow.game.time.advance(delta)).catch(console.error);
});
