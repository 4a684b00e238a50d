/** The picture copies its logo, avatars and colours from the page's own, so that the two cannot drift apart. */

import type { Ref } from "react";
import type { TableView } from "../../net/messages";
import { Avatar } from "../../ui/Avatar";
import { Logo } from "../../ui/Logo";

export interface Likeness {
  colour: string;
  initial: string;
  /** A bot's. */
  face?: HTMLImageElement;
}

export interface Art {
  logo: HTMLImageElement;
  /** By member. */
  avatars: Map<number, Likeness>;
  /** The value of one of the page's colour tokens, in this game's theme. */
  token(name: string): string;
}

const FACES = import.meta.glob<string>("../../ui/faces/*.svg", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** Never seen. Give its element to `artFrom`. */
export function Models({ table, ref }: { table: TableView; ref: Ref<HTMLDivElement> }) {
  return (
    <div ref={ref} hidden data-game={table.settings.game}>
      <Logo />
      {table.members.map(({ id, name, bot }) => (
        <Avatar key={id} name={name} id={id} bot={bot !== null} />
      ))}
    </div>
  );
}

export async function artFrom(models: HTMLElement, { members }: TableView): Promise<Art> {
  const [logo, ...chips] = models.children;
  const theme = getComputedStyle(models);
  const avatars = members.map(async ({ id }, n): Promise<[number, Likeness]> => {
    const chip = chips[n] as HTMLElement;
    const face = FACES[`../../ui/faces/${chip.dataset.face}.svg`];
    const initial = chip.firstElementChild?.getAttribute("data-initial") ?? "";
    return [
      id,
      { colour: chip.style.backgroundColor, initial, face: face ? await imageOf(face) : undefined },
    ];
  });
  return {
    logo: await imageOf(new XMLSerializer().serializeToString(logo as Element)),
    avatars: new Map(await Promise.all(avatars)),
    token: (name) => theme.getPropertyValue(`--${name}`).trim(),
  };
}

/** Firefox draws no SVG that lacks a size, and Safari may blur one that is enlarged. */
function imageOf(svg: string): Promise<HTMLImageElement> {
  const [width = 1, height = 1] = /viewBox="\S+ \S+ (\S+) (\S+)"/.exec(svg)?.slice(1).map(Number) ?? [];
  const sized = svg.replace("<svg", `<svg width="480" height="${(480 * height) / width}"`);
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = reject;
    image.src = `data:image/svg+xml,${encodeURIComponent(sized)}`;
  });
}
