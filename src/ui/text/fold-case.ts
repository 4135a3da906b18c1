/**
 * Puts a text in lower case, so that it can be compared with another or made into a key. The result must never be
 * shown: German nouns and a GM's own names keep their capitals in the middle of a sentence.
 */
export function foldCase(text: string, lang = "en"): string {
  return text.toLocaleLowerCase(lang);
}
