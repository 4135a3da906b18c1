import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, onTestFinished, test } from "vitest";
import { openTable, reload, shot } from "./harness.js";

/* global seen, Setting */

const FIXTURE = fileURLToPath(new URL("../table/fixture", import.meta.url));
const KEYS = "worlds/practice/keys";

async function tableWith(users, options) {
  const table = await openTable({ module: FIXTURE, ...options });
  onTestFinished(() => table.close());
  const pages = [];
  for (const user of users) pages.push(await table.join(user));
  return [table, ...pages];
}

function temporaryFolder() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "table-test-"));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  return folder;
}

const setText = (page, text) => page.evaluate((value) => game.settings.set("astray", "text", value), text);
const getText = (page) => page.evaluate(() => game.settings.get("astray", "text"));
const poll = (page, read) => expect.poll(() => page.evaluate(read));
const files = (page, call, ...args) =>
  page.evaluate(
    ([call, args]) => foundry.applications.apps.FilePicker.implementation[call]("data", ...args),
    [call, args],
  );
const upload = (page, name) =>
  page.evaluate(
    ([folder, name]) =>
      foundry.applications.apps.FilePicker.upload("data", folder, new File(["key"], name), {}, { notify: false }),
    [KEYS, name],
  );

test("a tab that reconnects sends what it held, and is not sent what it missed", async () => {
  const [table, gm, cogm] = await tableWith(["gm", "cogm"]);
  await setText(gm, "first");
  const { restore } = table.server.dropConnection("gm");
  await poll(gm, () => game.socket.connected).toBe(false);
  await poll(cogm, () => game.users.filter(({ active }) => active).length).toBe(1);
  await setText(cogm, "missed");
  const held = gm.evaluate(() => game.time.advance(60));
  await poll(gm, () => game.socket.sendBuffer.length).toBe(1);
  restore();
  await held;
  await poll(cogm, () => game.time.worldTime).toBe(60);
  expect([await getText(gm), table.errors]).toEqual(["first", []]);
});

describe("loading", () => {
  test.each([13, 14])("generation %i loads under a prefix, on plain http, with its own names", async (foundry) => {
    const [table, gm] = await tableWith(["gm"], { foundry, prefix: "games/vtt", host: "vtt.test" });
    expect(await gm.evaluate(() => seen.stages)).toEqual([
      ["init", false, false, false],
      ["i18nInit", true, false, false],
      ["setup", true, true, false],
      ["ready", true, true, true],
    ]);
    expect(await gm.evaluate(() => [isSecureContext, "subtle" in crypto, "_loc" in window, game.pf2e])).toEqual([
      false,
      false,
      foundry === 14,
      undefined,
    ]);
    await expect(gm.evaluate(() => game.playlists)).rejects.toThrow("game.playlists exists in Foundry");
    await expect(gm.evaluate(() => CONFIG.Dice.terms)).rejects.toThrow("does not provide");
    await expect(gm.evaluate(() => game.keybindings.register("astray", "late", {}))).rejects.toThrow("after the init");
    await gm.evaluate(() => game.modules.get("astray").api.open());
    expect(table.errors).toEqual([]);
  });

  test("a user's role can be read from game.data at init, before there is a game.user", async () => {
    const [, ...pages] = await tableWith(["gm", "assistant", "player"]);
    expect(await Promise.all(pages.map((page) => page.evaluate(() => seen.roleAtInit)))).toEqual([4, 3, 1]);
  });

  test("the demo starts once, however many GMs come, and the buttons on / move both clocks", async () => {
    const [table] = await tableWith([], { world: "dmg" });
    const [{ page, gm, player }] = await Promise.all([table.sideBySide(), table.join("cogm")]);
    const again = await table.join("gm");
    expect(await again.evaluate(() => game.settings.get("astray", "journeys"))).toMatchObject([
      { name: "The Company" },
      { check: 7 },
    ]);
    expect(new URL(gm.url()).origin).not.toBe(new URL(player.url()).origin);
    expect(await gm.locator(".fixture").count()).toBe(1);
    await page.getByRole("button", { name: "+1 hour" }).dblclick();
    await page.getByRole("button", { name: "+1 day" }).click();
    await poll(player, () => game.time.calendar.format()).toBe("0000-01-02 10:00:00");
    await shot(page, "table-side-by-side");
    expect(table.errors).toEqual([]);
  });
});

describe("documents", () => {
  test("a player is sent every whisper and setting, and may write no setting", async () => {
    const [table, gm, player] = await tableWith(["gm", "player"]);
    await setText(gm, "lost");
    await gm.evaluate(() => ChatMessage.create({ content: "astray", whisper: ChatMessage.getWhisperRecipients("GM") }));
    await poll(player, () => game.messages.map(({ content, visible }) => [content, visible])).toEqual([
      ["astray", false],
    ]);
    expect(table.server.traffic.filter(({ user, kind }) => user === "player" && kind === "documents")).toHaveLength(2);
    await reload(player);
    expect(await player.evaluate(() => [game.data.settings[0].value, game.data.messages[0].content])).toEqual([
      '"lost"',
      "astray",
    ]);
    expect(await player.locator(".chat-message").count()).toBe(0);
    await expect(setText(player, "found")).rejects.toThrow("lacks permission");
    await expect(player.evaluate(() => game.time.advance(1))).rejects.toThrow("lacks permission");
    await expect(player.evaluate(() => game.messages.contents[0].delete())).rejects.toThrow("lacks permission");
  });

  test("an assistant can lose the right to write settings, but not to move the clock", async () => {
    const [table, assistant] = await tableWith(["assistant"]);
    await setText(assistant, "allowed");
    table.server.setPermission("SETTINGS_MODIFY", [4]);
    await expect(setText(assistant, "refused")).rejects.toThrow("lacks permission");
    expect(await assistant.evaluate(() => game.user.can("SETTINGS_MODIFY"))).toBe(false);
    expect(await assistant.evaluate(() => game.time.advance(6))).toBe(6);
  });

  test("racing first writes duplicate a key, JSON-like text is parsed, and a batch is all or nothing", async () => {
    const [table, gm] = await tableWith(["gm"]);
    await gm.evaluate(() => Promise.all(["a", "b"].map((value) => game.settings.set("astray", "text", value))));
    expect(table.server.documents.settings.map(({ key }) => key)).toEqual(["astray.text", "astray.text"]);
    expect(await gm.evaluate(async () => (await Setting.create({ key: "astray.raw", value: "12" })).value)).toBe(12);
    await expect(gm.evaluate(() => game.settings.get("astray", "raw"))).rejects.toThrow("not a registered");

    const outcomes = await gm.evaluate(async () => {
      const ids = game.settings.storage.get("world").map(({ id }) => id);
      const updates = ids.map((_id) => ({ _id, value: "changed" }));
      const results = await Promise.allSettled([Setting.deleteDocuments([ids[2]]), Setting.updateDocuments(updates)]);
      return results.map(({ status }) => status);
    });
    expect(outcomes).toEqual(["fulfilled", "rejected"]);
    expect(table.server.documents.settings.map(({ value }) => value)).toEqual(['"a"', '"b"']);
  });

  test("chat cleans HTML, checks ids, lets a second create overwrite, and draws its backlog before ready", async () => {
    const [, gm] = await tableWith(["gm"]);
    const post = (data) =>
      gm.evaluate(async (data) => (await ChatMessage.create(data, { keepId: true })).content, data);
    const _id = "0123456789abcdef";
    await expect(post({ _id: "short" })).rejects.toThrow("16-character");
    await post({ _id, content: "first" });
    expect(await post({ _id, content: '<b onclick="x" data-a="1">second</b><svg></svg>' })).toBe(
      '<b data-a="1">second</b>',
    );
    await reload(gm);
    expect(await gm.locator(`li.chat-message[data-message-id="${_id}"] .message-content`).innerText()).toBe("second");
    expect(await gm.evaluate(() => seen.cards)).toEqual([{ isConnected: false, ready: false }]);
    await gm.getByRole("button", { name: "Clear Chat Log" }).click();
    await gm.getByRole("button", { name: "Yes" }).click();
    await expect.poll(() => gm.locator(".chat-message").count()).toBe(0);
  });

  test("a write can be refused, or applied with its answer lost", async () => {
    const [{ server }, gm, player] = await tableWith(["gm", "player"]);
    const plan = server.failWrite(2);
    await setText(gm, "one");
    await gm.evaluate(() => game.time.advance(1));
    await expect(setText(gm, "two")).rejects.toThrow("could not save");
    expect([plan.fired, server.documents.settings[0].value]).toEqual([true, '"one"']);

    server.failWrite(1, { mode: "lose-answer" });
    await expect(setText(gm, "three")).rejects.toThrow("connection was lost");
    await expect.poll(() => getText(player)).toBe("three");
    expect(await getText(gm)).toBe("one");
  });
});

test("time and socket messages reach other tabs with their sender, and both tabs of a GM are the active GM", async () => {
  const [table, player, gm] = await tableWith(["player", "gm"], { day: "20:100:10" });
  const tab = await table.join("gm", { context: gm.context() });
  const userId = await gm.evaluate(() => game.userId);
  for (const page of [gm, tab]) expect(await page.evaluate(() => game.user.isActiveGM)).toBe(true);

  await gm.evaluate(() => game.socket.emit("module.astray", "hello"));
  await gm.evaluate(() => game.time.advance({ day: 1, hour: 1 }));
  await gm.evaluate(() => Hooks.on("preUpdateSetting", (setting, changes, options) => void (options.tag = "rest")));
  await gm.evaluate(() => game.time.set(-1));
  await poll(player, () => seen.times).toEqual([
    { time: 21_000, delta: 21_000, userId },
    { time: -1, delta: -21_001, tag: "rest", userId },
  ]);
  expect(await player.evaluate(() => game.time.components)).toMatchObject({ year: -1, day: 364, hour: 19, minute: 99 });
  for (const page of [player, tab]) await poll(page, () => seen.sockets).toEqual([["hello", userId]]);
  expect(await gm.evaluate(() => seen.sockets)).toEqual([]);

  await Promise.all([gm.close(), tab.close()]);
  await poll(player, () => seen.connections).toEqual([
    ["Gamemaster", true],
    ["Gamemaster", false],
  ]);
});

test("a private folder hides its listing but not its files, and a copied world loses the mark", async () => {
  const [data, copy] = [temporaryFolder(), temporaryFolder()];
  const [{ server }, gm, trusted] = await tableWith(["gm", "trusted"], { foundry: 13, data });
  await setText(gm, "kept");
  await files(gm, "createDirectory", KEYS);
  await expect(files(gm, "createDirectory", KEYS)).rejects.toThrow("EEXIST");
  await expect(files(gm, "browse", "../Config")).rejects.toThrow("outside the data folder");
  expect(await files(gm, "configurePath", KEYS, { private: true })).toEqual({ private: true });
  expect(await upload(gm, "Key.txt")).toMatchObject({ path: `${KEYS}/key.txt` });
  expect(await files(gm, "browse", KEYS)).toMatchObject({ private: true, files: [`${KEYS}/key.txt`] });

  await expect(files(trusted, "browse", KEYS)).rejects.toThrow("not accessible");
  expect(await upload(trusted, "mine.txt")).toBe(false);
  expect(await trusted.evaluate(async (folder) => (await fetch(`${folder}/key.txt`)).text(), KEYS)).toBe("key");
  expect(server.traffic.at(-1)).toMatchObject({ user: "trusted", kind: "file", bytes: 3 });

  Object.assign(server.switches, { refuseUploads: true, failListings: true });
  expect(await upload(gm, "other.txt")).toBe(false);
  await expect(files(gm, "browse", KEYS)).rejects.toThrow("not accessible");

  fs.cpSync(path.join(data, "Data"), path.join(copy, "Data"), { recursive: true });
  const [, visitor] = await tableWith(["trusted"], { data: copy });
  expect(await files(visitor, "browse", KEYS)).toMatchObject({ private: false, files: [`${KEYS}/key.txt`] });
  expect(await getText(visitor)).toBe("kept");
});

describe("windows", () => {
  test("a window opens from the controls, the keyboard and the settings, for a GM only", async () => {
    const [table, gm, player] = await tableWith(["gm", "player"]);
    await gm.getByRole("button", { name: "Journal Notes" }).click();
    await gm.locator("[data-tool=fixture]").click();
    await gm.locator(".fixture").waitFor();
    await gm.keyboard.press("Escape");
    await gm.locator(".fixture").waitFor({ state: "detached" });

    for (const page of [player, gm]) await page.keyboard.press("Shift+J");
    await gm.getByLabel("Name").press("Shift+J");
    await gm.getByRole("button", { name: "Game Settings" }).click();
    await gm.getByRole("button", { name: "Open the fixture" }).click();
    await expect.poll(() => gm.locator(".fixture").count()).toBe(2);
    await player.getByRole("button", { name: "Journal Notes" }).click();
    expect(await player.locator(".fixture, [data-tool=fixture]").count()).toBe(0);
    expect(table.errors).toEqual([]);
  });

  test.each(["light", "dark"])(
    "a form in the %s theme keeps focus, loses typing, and casts its fields",
    async (theme) => {
      const [table] = await tableWith([]);
      const gm = await table.join("gm", { theme });
      await gm.evaluate(() => game.modules.get("astray").api.open());
      await shot(gm, `table-window-${theme}`);
      const name = gm.getByLabel("Name");
      await name.fill("Typed");
      await gm.getByRole("button", { name: "Count 0" }).click();
      await gm.getByRole("button", { name: "Count 1" }).waitFor();
      expect(await name.inputValue()).toBe("Typed");

      await name.focus();
      await gm.evaluate(() => seen.window.render().then(() => {}));
      expect(await gm.evaluate(() => document.activeElement.value)).toBe("The Company");

      await name.fill("");
      await name.press("Enter");
      expect(await gm.locator(".notification.error").innerText()).toContain("A party needs a name.");
      await name.fill("Us");
      await name.press("Enter");
      await name.waitFor({ state: "detached" });
      expect(await gm.evaluate(() => seen.saved)).toEqual({
        "party.name": "Us",
        miles: null,
        pace: "fast",
        guide: true,
        way: "south",
      });
      await expect(gm.evaluate(() => game.modules.get("astray").api.open({ twoRoots: true }))).rejects.toThrow(
        "single HTML element",
      );
    },
  );

  test("a dismissed dialog answers null, and its text is cleaned", async () => {
    const [, gm] = await tableWith(["gm"]);
    const answer = gm.evaluate(() => foundry.applications.api.DialogV2.confirm({ content: "<p>Sure?</p><svg></svg>" }));
    await gm.getByText("Sure?").waitFor();
    expect(await gm.locator("dialog svg").count()).toBe(0);
    await gm.keyboard.press("Escape");
    expect(await answer).toBe(null);
  });
});

describe("formGroup", () => {
  /** Adds a form to the page with one group, for a new field of the class named. */
  const drawGroup = (page, fieldClass, fieldOptions, hash) =>
    page.evaluate(
      ([fieldClass, fieldOptions, hash]) => {
        const field = new foundry.data.fields[fieldClass](fieldOptions);
        const group = Handlebars.helpers.formGroup(field, { hash: { rootId: "root", ...hash } });
        document.body.insertAdjacentHTML("beforeend", `<form>${group}</form>`);
      },
      [fieldClass, fieldOptions, hash],
    );
  const submitted = (input) => input.evaluate(({ form }) => new foundry.applications.ux.FormDataExtended(form).object);
  const RANGE = { min: 1, max: 9, step: 1 };

  test("labels its input, and submits the value that it was given or an empty one", async () => {
    const [, gm] = await tableWith(["gm"]);
    const options = [{ value: "fast", label: "Fast" }];
    const cases = [
      ["StringField", {}, { options, value: "fast" }, "fast"],
      ["StringField", {}, { options }, ""],
      ["NumberField", RANGE, { type: "number", value: 7 }, 7],
      ["NumberField", RANGE, { type: "number" }, null],
      ["BooleanField", {}, { value: true }, true],
      ["BooleanField", {}, {}, false],
    ];
    for (const [index, [fieldClass, fieldOptions, hash, expected]] of cases.entries()) {
      const [name, label] = [`flags.case${index}`, `Case ${index}`];
      await drawGroup(gm, fieldClass, fieldOptions, { name, label, ...hash });
      const input = gm.locator(".form-group > .form-fields").getByLabel(label);
      expect(await input.getAttribute("id")).toBe(`root-${name}`);
      expect(await submitted(input)).toEqual({ [name]: expected });
    }
  });

  test("gives a select one blank option, unless its field forbids that", async () => {
    const [, gm] = await tableWith(["gm"]);
    const fast = { value: "fast", label: "Fast" };
    const optionsOf = async (name, fieldOptions, hash) => {
      await drawGroup(gm, "StringField", fieldOptions, { name, options: [fast], ...hash });
      return gm.locator(`[name=${name}] option`).allTextContents();
    };
    expect(await optionsOf("unasked", {}, {})).toEqual(["", "Fast"]);
    expect(await optionsOf("named", {}, { blank: "None" })).toEqual(["None", "Fast"]);
    expect(await optionsOf("own", {}, { options: [{ value: "", label: "Any" }, fast] })).toEqual(["Any", "Fast"]);
    expect(await optionsOf("forbidden", { required: true, blank: false }, {})).toEqual(["Fast"]);
  });

  test("keeps a number's limits, and throws where Foundry would draw a range picker", async () => {
    const [, gm] = await tableWith(["gm"]);
    await drawGroup(gm, "NumberField", RANGE, { name: "miles", type: "number", placeholder: "Any" });
    const limits = await gm.getByPlaceholder("Any").evaluate(({ min, max, step }) => [min, max, step]);
    expect(limits).toEqual(["1", "9", "1"]);
    await expect(drawGroup(gm, "NumberField", RANGE, { name: "miles" })).rejects.toThrow("<range-picker>");
  });
});
