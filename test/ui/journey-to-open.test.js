import { expect, test } from "vitest";
import { journeyToOpen } from "../../src/ui/journey/chooser-context";
import { fakeWorld } from "../service/fake-world";

test("the window opens on a journey of the scene in view", async () => {
  const { api, ledgers } = fakeWorld();
  const tokens = ["Scene.hills.Token.a", "Scene.hills.Token.b", "Scene.hills.Token.c", "Scene.coast.Token.a", null];
  const ids = [];
  for (const token of tokens) ids.push(await api.start({ token }));
  const [first, second, ended, coast, mapless] = ids;
  await api.end(ended);
  const opened = (selected, scene) => journeyToOpen(ledgers.all(), ledgers.find(selected), scene)?.id;

  expect([undefined, coast, ended].map((selected) => opened(selected, "hills"))).toEqual([second, second, second]);
  expect([first, mapless].map((selected) => opened(selected, "hills"))).toEqual([first, mapless]);
  expect([opened(coast, "dungeon"), opened(undefined, "dungeon")]).toEqual([coast, undefined]);
  await api.end(coast);
  expect(opened(first, "coast")).toBe(mapless);
  await api.end(mapless);
  expect(opened(first, "coast")).toBe(coast);
});
