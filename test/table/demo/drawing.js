import { pairs } from "../shared/shapes.js";

// What the pictures of both demo maps are drawn with.

export const INK = "#4a3f2c";

const SYMBOLS = {
  tree: `<path d="M0 9V0"/><path d="M-7 3a6 6 0 0 1 0-10a7 7 0 0 1 14 0a6 6 0 0 1 0 10z" fill="#7fa05a"/>`,
  fir: `<path d="M0 12V6"/><path d="M-10 7l5-9h-3l8-15l8 15h-3l5 9z" fill="#47704a"/>`,
  hill: `<path d="M-21 7Q-3-20 21 7" fill="#cbc58a"/><path d="M6-1l3 6M11 2l2 4" opacity=".5"/>`,
  reeds: `<path d="M0 4V-9M-3 4l-4-10M3 4l4-10" stroke="#44603f"/><path d="M-13 6h26M-7 10h16" stroke="#55818f"/>`,
  peak: `<path d="M-28 16L0-28L28 16" fill="#ddd5c0"/><path d="M0-28L-3-8l8 9l-2 15h25z" fill="#968d7b" stroke="none"/>`,
  grass: `<path d="M0 2v-6M-4 2l-2-4M4 2l2-4" opacity=".3"/>`,
  wave: `<path d="M-10 0q5-5 10 0t10 0" stroke="#e4f0f2"/>`,
  house: `<path d="M-9 9V-2h18V9z" fill="#f4ead0"/><path d="M-12-2L0-13L12-2z" fill="#a8503a"/><path d="M0 9V3"/>`,
  rock: `<path d="M-21 16l6-24l7-4l4-20l11 3l5 24l9 21z" fill="#a39b8d"/><path d="M3-30l-2 24l6 22M-8-12l-2 18"/>`,
  heather: `<path d="M0 5V-4M-3 5l-3-7M3 5l3-7" stroke="#5f5a48"/><path d="M0-5v-1M-6-3v-1M6-3v-1" stroke="#8d5b90" stroke-width="4"/>`,
  tower: `<path d="M-8 14l2-22h-3v-9h4v3h3v-3h4v3h3v-3h4v9h-3l2 22z" fill="#f4ead0"/><path d="M0 14V7M0-2v-3" stroke-width="3"/>`,
  ruin: `<path d="M-14 12V-10l5-3l3 7l5-2l3 8l6-3l6 6v9z" fill="#d8d0bd"/><path d="M-5 12V7a4 4 0 0 1 8 0v5z" fill="${INK}"/>`,
  stones: `<path d="M-16 11l2-15l6-1l1 16zM-4 8l1-21l7 1l1 20zM8 12l1-14l6 1l2 13z" fill="#d8d0bd"/>`,
  giant: `<path d="M-21 14C-17-24 17-24 21 14z" fill="#8fa565"/><path d="M0-4V4l-4 7M0 4l4 7M-7 2l7-5l9-3" stroke="#fff" stroke-width="2"/><circle cy="-8" r="2.5" fill="#fff" stroke="none"/>`,
  cave: `<path d="M-18 11l6-16l11-7l12 6l7 17z" fill="#a39b8d"/><path d="M-6 11V5a6 7 0 0 1 12 0v6z" fill="${INK}"/>`,
};

/** The symbols as SVG definitions, for `<use href="#tree">`. */
export const SYMBOL_DEFINITIONS = Object.entries(SYMBOLS)
  .map(([id, shape]) => `<g id="${id}" stroke="${INK}" stroke-width="1.5">${shape}</g>`)
  .join("");

/** Looks random, from 0 to 1, and is the same on every run. */
export const noise = (a, b, salt) => Math.abs(Math.sin(a * 12.9 + b * 78.2 + salt * 37.7) * 43758.5) % 1;

/** Rounds off a line's corners, by cutting each of them three times. */
export function winding(...numbers) {
  let line = pairs(numbers);
  const toward = (from, to) => from.map((value, axis) => 0.75 * value + 0.25 * to[axis]);
  for (let pass = 0; pass < 3; pass++) {
    const cuts = line.slice(1).flatMap((to, index) => [toward(line[index], to), toward(to, line[index])]);
    line = [line[0], ...cuts, line.at(-1)];
  }
  return line;
}
