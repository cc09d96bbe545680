// A picture that is drawn on the spot, and whichever ways of passing it on this browser has.

import { shareText } from "virtual:text/share";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { canSave, saveFile } from "../../platform/device/files";
import { Copyable } from "../../ui/widgets/Copyable";
import { Icon } from "../../ui/widgets/Icon";
import "./share.css";

interface SendingProps {
  /** Shows the picture on the canvas, and gives it as a file. `stop` says that it is no longer wanted. */
  make(canvas: HTMLCanvasElement, stop: AbortSignal): Promise<File>;
  size: number;
  /** What a screen reader is told of the picture. */
  label: string;
  /** The words on the button that sends it. */
  send: string;
  message: string;
  link: string;
}

export function Sending({ make, size, label, send, message, link }: SendingProps): VNode {
  const words = shareText();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [made, setMade] = useState<File | "failed">();
  const file = made instanceof File ? made : undefined;
  const canShare = useMemo(
    () => navigator.canShare?.({ files: [new File([], "any.png", { type: "image/png" })] }),
    [],
  );

  // It is made ahead, because a browser shares only in the moment after a tap.
  useEffect(() => {
    const unwanted = new AbortController();
    make(canvas.current as HTMLCanvasElement, unwanted.signal).then(setMade, () =>
      setMade("failed"),
    );
    return () => unwanted.abort();
  }, []);

  function share(): void {
    // Some apps drop a `url` that comes with a file. Closing the sheet counts as a failure.
    const text = `${message} ${link}`;
    if (file) navigator.share({ files: [file], text }).catch(() => undefined);
  }

  return (
    <div class="sending">
      {/* The page's policy forbids an image from a `blob:` address, so the canvas itself is shown. */}
      <canvas ref={canvas} width={size} height={size} role="img" aria-label={label} />
      {made === "failed" && (
        <p class="alert" role="alert">
          {words.failed}
        </p>
      )}
      {canShare && (
        <button type="button" class="button primary" disabled={!file} onClick={share}>
          <Icon name={made ? "share" : "hourglass"} />
          {send}
        </button>
      )}
      {!canShare && !canSave() && <p>{words.screenshot}</p>}
      <Copyable label={words.link} text={link} primary={!canShare && !canSave()}>
        {canSave() && (
          <button
            type="button"
            class={`button ${canShare ? "" : "primary"}`}
            disabled={!file}
            onClick={() => file && saveFile(file)}
          >
            <Icon name={made ? "download" : "hourglass"} />
            {words.save}
          </button>
        )}
      </Copyable>
    </div>
  );
}
