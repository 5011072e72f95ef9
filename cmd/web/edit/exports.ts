// What else can be made of the open file: data for a game, pictures, a page to play, and a link.
import type { Editor, Studio } from "lvlkit-studio";
import { pack, unpack } from "../bytes";
import { darkScheme, find, make } from "../dom";
import { download } from "./files";

const LINK_MARK = "#level=";
const LEVELS_ELEMENT = '<script id="levels" type="application/json">';
const PNG_SHARPNESS = 2;

async function pngOf(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = make("canvas");
  canvas.width = image.width * PNG_SHARPNESS;
  canvas.height = image.height * PNG_SHARPNESS;
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error("the picture is too large for a PNG; export it as SVG");
  return png;
}

/** JSON has a "<" only inside a string, where an escape keeps it from ending the element. */
async function pageOf(levels: string): Promise<string> {
  const page = await unpack(find("play-page").textContent).text();
  return page.replace(LEVELS_ELEMENT, () => LEVELS_ELEMENT + levels.replaceAll("<", "\\u003c"));
}

/** By the ids of their buttons. */
export function exportsOf(studio: Studio, editor: Editor, level: number) {
  const { name, levels } = editor.outline();
  const stem = name.replace(/\.[^.]*$/, "");
  const id = levels[level]?.id ?? stem;
  const theme = darkScheme.matches ? "dark" : "light";
  const picture = () => studio.render(editor.text(level), { theme });
  return {
    "export-data": () =>
      download(`${stem}.data.json`, studio.convert(editor.pack(), { to: "data" })),
    "export-page": async () => download(`${stem}.html`, await pageOf(editor.pageLevels())),
    "export-sheet": () =>
      download(`${stem}.svg`, studio.render(editor.pack(), { theme, sheet: true })),
    "export-svg": () => download(`${id}.svg`, picture()),
    "export-png": async () => download(`${id}.png`, await pngOf(picture())),
  };
}

export async function linkTo(level: string): Promise<string> {
  return location.href.replace(/#.*/, "") + LINK_MARK + encodeURIComponent(await pack(level));
}

/** The level that the page's address holds. It leaves the address, so that a reload keeps edits. */
export async function takeLinkedLevel(): Promise<string | undefined> {
  if (!location.hash.startsWith(LINK_MARK)) return undefined;
  const packed = location.hash.slice(LINK_MARK.length);
  history.replaceState(null, "", location.href.replace(/#.*/, ""));
  try {
    return await unpack(decodeURIComponent(packed)).text();
  } catch {
    throw new Error("the link holds no whole level; it may have been cut short");
  }
}
