// Calling a player who may be looking elsewhere.

import { playSound } from "./sounds";

export function alertPlayer(): void {
  playSound("paired");
  navigator.vibrate?.([180, 90, 180]);
}
