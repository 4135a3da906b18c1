const gm = document.querySelector("#gm");
const clock = document.querySelector("fieldset");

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
  if (source !== gm.contentWindow || !data.clock) return;
  clock.disabled = false;
  clock.querySelector("output").textContent = data.clock;
});

// An advance adds to the time that its tab knows, so quick clicks must wait their turn.
let advancing = Promise.resolve();
clock.addEventListener("click", ({ target }) => {
  if (!target.matches("button")) return;
  const { days = 0, hours = 0, minutes = 0 } = target.dataset;
  const delta = { day: Number(days), hour: Number(hours), minute: Number(minutes) };
  advancing = advancing.then(() => gm.contentWindow.game.time.advance(delta)).catch(console.error);
});
