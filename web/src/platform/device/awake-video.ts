// Keeps the screen on where there is no wake lock, as over plain HTTP, by playing an unseen video.
//
// It shows a canvas, so there is no file to fetch or decode. Chrome stays awake for a muted video
// that covers a fifth of the window, Firefox for any stream, and Safari for a video with sound.

import { listenTo } from "./events";

const FRAME_MS = 1000;

let holders = 0;
let stop: (() => void) | undefined;

/** One video serves all who want it, and stops when the last has called the returned function. */
export function holdAwake(): () => void {
  let isHeld = true;
  if (holders++ === 0) stop = play();
  return () => {
    if (isHeld && --holders === 0) stop?.();
    isHeld = false;
  };
}

function play(): () => void {
  const canvas = Object.assign(document.createElement("canvas"), { width: 16, height: 16 });
  const pen = canvas.getContext("2d");
  const stream = canvas.captureStream();
  const video = Object.assign(document.createElement("video"), {
    muted: true,
    playsInline: true,
    srcObject: stream,
  });
  video.setAttribute("aria-hidden", "true");
  video.className = "screen-only";
  video.style.cssText =
    "position:fixed;top:0;left:0;width:100%;height:50%;opacity:0;pointer-events:none";
  document.body.append(video);

  // A stream has a frame only when its canvas is drawn on, and a hidden page's video is paused.
  function goOn(): void {
    pen?.fillRect(0, 0, canvas.width, canvas.height);
    if (video.paused && !document.hidden) video.play().catch(() => undefined);
  }

  let sound: AudioContext | undefined;
  /** Safari lets a sound begin only at a touch. This one is silence. */
  function addSound(): void {
    if (sound || !navigator.vendor.startsWith("Apple")) return;
    sound = new AudioContext();
    for (const track of sound.createMediaStreamDestination().stream.getTracks()) {
      stream.addTrack(track);
    }
    video.muted = false;
    goOn();
  }

  goOn();
  const timer = setInterval(goOn, FRAME_MS);
  const stopListening = listenTo([window, "click", addSound]);
  return () => {
    clearInterval(timer);
    stopListening();
    for (const track of stream.getTracks()) track.stop();
    void sound?.close();
    video.remove();
  };
}
