import { read } from "../foundry/uses.js";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const MARKED = "áḃçďéḟĝĥíĵķĺṁñóṗɋŕšţúṽŵẋýžÁḂÇĎÉḞĜĤÍĴĶĹṀÑÓṖɊŔŠŢÚṼŴẊÝŽ";
const PLACEHOLDER_OR_WORD = /\{[^}]*\}|[a-z]+/gi;

/** Gives every letter an accent, so that a plain one on the screen came from somewhere else. */
export const marked = (text) => text.replace(/[a-z]/gi, (letter) => MARKED[PLAIN.indexOf(letter)]);

/** Half as long again, not counting placeholders. The words grow, since more words would only wrap sooner. */
export function lengthened(text) {
  const letters = text.replace(/\{[^}]*\}|[^a-z]/gi, "").length;
  const extra = Math.ceil(text.replace(/\{[^}]*\}/g, "").length / 2);
  let passed = 0;
  const due = () => Math.round((passed * extra) / letters);
  return text.replace(PLACEHOLDER_OR_WORD, (word) => {
    if (word.startsWith("{")) return word;
    const before = due();
    passed += word.length;
    return marked(word.padEnd(word.length + due() - before, word.toLowerCase()));
  });
}

/** From its next load the page speaks the pseudo-language, and writes numbers as `locale` does. */
export async function speakPseudo(page, locale) {
  const digit = new Intl.NumberFormat(locale).format;
  const json = JSON.parse(read("lang/en.json"), (_key, value) =>
    typeof value === "string" ? lengthened(value).replace(/\d/g, (each) => digit(each)) : value,
  );
  await page.route("**/modules/astray/lang/en.json", async (route) => {
    // The table has chosen the file by now, so the language can change under it.
    await page.evaluate((lang) => void (game.i18n.lang = lang), locale);
    await route.fulfill({ json });
  });
}
