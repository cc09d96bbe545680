// The picture of a win, and whichever ways of passing it on this browser has.

import { shareText } from "virtual:text/share";
import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { GameView } from "../../../domain/game/view";
import { useLoad } from "../../../platform/api/loading";
import { canSave, saveFile } from "../../../platform/device/files";
import type { Side } from "../../../platform/geometry";
import { Copyable } from "../../../ui/widgets/Copyable";
import { Icon } from "../../../ui/widgets/Icon";
import { Alert } from "../../../ui/widgets/Notice";
import { drawWin, SIZE, type Win } from "./picture";
import { winOf } from "./win";
import "./win-picture.css";

export async function loadWinPicture(): Promise<typeof WinPicture> {
  await shareText.load();
  return WinPicture;
}

function WinPicture({ view, winner }: { view: GameView; winner: Side }): VNode {
  const words = shareText();
  const win = useMemo(() => winOf(view, winner), []);
  const canvas = useRef<HTMLCanvasElement>(null);
  // It is made ahead, because a browser shares only in the moment after a tap.
  const { data: file, failure } = useLoad(() => fileOf(canvas.current as HTMLCanvasElement, win));
  const canShare = useMemo(() => navigator.canShare?.({ files: [pngOf()] }), []);

  function share(): void {
    // Some apps drop a `url` that comes with a file. Closing the sheet counts as a failure.
    const text = `${words.message} ${win.link}`;
    if (file) navigator.share({ files: [file], text }).catch(() => undefined);
  }

  return (
    <div class="win-picture">
      {/* The page's policy forbids an image from a `blob:` address, so the canvas itself is shown. */}
      <canvas ref={canvas} width={SIZE} height={SIZE} role="img" aria-label={words.picture} />
      <Alert failure={failure} />
      {canShare && (
        <button type="button" class="button primary" disabled={!file} onClick={share}>
          <Icon name="share" />
          {words.send}
        </button>
      )}
      {!canShare && !canSave() && <p>{words.screenshot}</p>}
      <Copyable label={words.link} text={win.link} primary={!canShare && !canSave()}>
        {canSave() && (
          <button
            type="button"
            class={`button ${canShare ? "" : "primary"}`}
            disabled={!file}
            onClick={() => file && saveFile(file)}
          >
            <Icon name="download" />
            {words.save}
          </button>
        )}
      </Copyable>
    </div>
  );
}

async function fileOf(canvas: HTMLCanvasElement, win: Win): Promise<File> {
  await drawWin(canvas, win);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error("the picture could not be encoded");
  return pngOf(blob);
}

function pngOf(...content: Blob[]): File {
  return new File(content, "sholo-guti-win.png", { type: "image/png" });
}
